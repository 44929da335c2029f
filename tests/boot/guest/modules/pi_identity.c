// SPDX-License-Identifier: MIT
/*
 * The two files of a Pi 3's device tree from which libraries learn the board. A file mounted over
 * /proc would not do, because the unit's sandbox mounts a /proc of its own.
 */
#include <linux/module.h>
#include <linux/of.h>
#include <linux/proc_fs.h>
#include <linux/seq_file.h>

static int model(struct seq_file *file, void *unused)
{
	static const char name[] = "Raspberry Pi 3 Model B Rev 1.2";

	return seq_write(file, name, sizeof(name));
}

static int revision(struct seq_file *file, void *unused)
{
	static const u8 code[] = { 0x00, 0xa0, 0x20, 0x82 };

	return seq_write(file, code, sizeof(code));
}

static int __init start(void)
{
	struct proc_dir_entry *tree;

	/* On ARM it is a link to the emulated board's own. */
	if (of_have_populated_dt())
		remove_proc_entry("device-tree", NULL);
	tree = proc_mkdir("device-tree", NULL);
	proc_create_single("model", 0444, tree, model);
	proc_create_single("linux,revision", 0444, proc_mkdir("system", tree), revision);
	return 0;
}
module_init(start);

MODULE_DESCRIPTION("Passes for a Raspberry Pi 3");
MODULE_LICENSE("Dual MIT/GPL");
