package dev.pagewright.engine.internal.tool.call;

/** A tool, with a descriptor that points to no tool that its caller lacks. */
record ServedTool(Tool tool, Descriptor descriptor) {}
