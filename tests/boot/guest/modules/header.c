// SPDX-License-Identifier: MIT
/*
 * A Pi's GPIO header, with switches wired to it. Its lines raise edge interrupts, and an output
 * keeps its level when its program ends, as on Raspberry Pi's kernels.
 *
 * /sys/module/header/parameters has:
 *   closed  Write all the closed switches. "5" grounds GPIO5. "4>16" joins column GPIO4 to row
 *           GPIO16 through a diode.
 *   levels  A bit for each line that is high.
 *   fights  How often an output has been high while a switch grounded it.
 */
#include <linux/gpio/driver.h>
#include <linux/irq.h>
#include <linux/module.h>
#include <linux/platform_device.h>

/* A set of lines is a long, which has 32 bits on the smaller Pis. */
#define LINES 32
#define AFTER_RESET GENMASK(8, 0)

static unsigned long levels = AFTER_RESET;
module_param(levels, ulong, 0444);
static unsigned int fights;
module_param(fights, uint, 0644);

static unsigned long outputs, driven_high, pulled_up = AFTER_RESET, rising, falling;
static unsigned long grounded, rows_of[LINES];
static DEFINE_RAW_SPINLOCK(lock);
static struct gpio_chip chip;

/* Works out every line's level, unlocks, and raises the interrupts. */
static void settle(unsigned long flags)
{
	unsigned long now = (outputs & driven_high) | (~outputs & pulled_up), edges;
	unsigned long sinks = (outputs & ~driven_high) | grounded;
	int line;

	for (line = 0; line < LINES; line++) {
		if (rows_of[line] & sinks)
			now &= ~BIT(line) | outputs;
		else if (now & BIT(line))
			now |= rows_of[line];
	}
	now &= ~grounded;
	if (outputs & driven_high & grounded)
		fights++;
	edges = (now & ~levels & rising) | (~now & levels & falling);
	levels = now;
	raw_spin_unlock_irqrestore(&lock, flags);
	for_each_set_bit(line, &edges, LINES)
		generic_handle_domain_irq_safe(chip.irq.domain, line);
}

static int change(unsigned long *lines, unsigned int line, bool value)
{
	unsigned long flags;

	raw_spin_lock_irqsave(&lock, flags);
	__assign_bit(line, lines, value);
	settle(flags);
	return 0;
}

static int close_switches(const char *text, const struct kernel_param *unused)
{
	unsigned long flags, ground = 0, rows[LINES] = { 0 };
	unsigned int line, row;
	int length;

	for (; sscanf(text, " %u%n", &line, &length) == 1; text += length) {
		bool diode = sscanf(text, " %u>%u%n", &line, &row, &length) == 2;

		if (line >= LINES || (diode && row >= LINES))
			return -EINVAL;
		if (diode)
			rows[line] |= BIT(row);
		else
			ground |= BIT(line);
	}
	raw_spin_lock_irqsave(&lock, flags);
	grounded = ground;
	memcpy(rows_of, rows, sizeof(rows));
	settle(flags);
	return 0;
}

static const struct kernel_param_ops closed = { .set = close_switches };
module_param_cb(closed, &closed, NULL, 0200);

static int get(struct gpio_chip *unused, unsigned int line)
{
	return test_bit(line, &levels);
}

static void set(struct gpio_chip *unused, unsigned int line, int value)
{
	change(&driven_high, line, value);
}

static int direction(struct gpio_chip *unused, unsigned int line)
{
	return test_bit(line, &outputs) ? GPIO_LINE_DIRECTION_OUT : GPIO_LINE_DIRECTION_IN;
}

static int make_input(struct gpio_chip *unused, unsigned int line)
{
	return change(&outputs, line, false);
}

static int make_output(struct gpio_chip *unused, unsigned int line, int value)
{
	change(&driven_high, line, value);
	return change(&outputs, line, true);
}

static int configure(struct gpio_chip *unused, unsigned int line, unsigned long config)
{
	switch (pinconf_to_config_param(config)) {
	case PIN_CONFIG_BIAS_PULL_UP:
		return change(&pulled_up, line, true);
	case PIN_CONFIG_BIAS_PULL_DOWN:
	case PIN_CONFIG_BIAS_DISABLE:
		return change(&pulled_up, line, false);
	default:
		return -ENOTSUPP;
	}
}

static int choose_edges(struct irq_data *irq, unsigned int type)
{
	assign_bit(irq->hwirq, &rising, type & IRQ_TYPE_EDGE_RISING);
	assign_bit(irq->hwirq, &falling, type & IRQ_TYPE_EDGE_FALLING);
	return 0;
}

static void shut_down(struct irq_data *irq)
{
	choose_edges(irq, IRQ_TYPE_NONE);
}

static void nothing(struct irq_data *unused)
{
}

static const struct irq_chip interrupts = {
	.name = "header",
	.irq_set_type = choose_edges,
	.irq_shutdown = shut_down,
	.irq_ack = nothing,
	.irq_mask = nothing,
	.irq_unmask = nothing,
	.flags = IRQCHIP_IMMUTABLE,
	GPIOCHIP_IRQ_RESOURCE_HELPERS,
};

static struct gpio_chip chip = {
	.label = "pinctrl-bcm2835",
	.owner = THIS_MODULE,
	.base = -1,
	.ngpio = LINES,
	.get = get,
	.set = set,
	.get_direction = direction,
	.direction_input = make_input,
	.direction_output = make_output,
	.set_config = configure,
	.irq.handler = handle_edge_irq,
};

static int __init start(void)
{
	struct platform_device *device = platform_device_register_simple("header", -1, NULL, 0);

	if (IS_ERR(device))
		return PTR_ERR(device);
	chip.parent = &device->dev;
	gpio_irq_chip_set_chip(&chip.irq, &interrupts);
	return gpiochip_add_data(&chip, NULL);
}
module_init(start);

MODULE_DESCRIPTION("A GPIO header with switches and diodes on it");
MODULE_LICENSE("Dual MIT/GPL");
