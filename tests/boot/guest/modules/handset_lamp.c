// SPDX-License-Identifier: MIT
/* One LED, named as hid-sony names a Buzz! handset's. A device made through uinput has none. */
#include <linux/leds.h>
#include <linux/module.h>

static void shine(struct led_classdev *unused, enum led_brightness level)
{
}

static struct led_classdev lamp = {
	.name = "0003:054C:1000.0001::buzz1",
	.max_brightness = 1,
	.brightness_set = shine,
};

static int __init start(void)
{
	return led_classdev_register(NULL, &lamp);
}
module_init(start);

MODULE_DESCRIPTION("A Buzz! handset's lamp");
MODULE_LICENSE("Dual MIT/GPL");
