package dev.pagewright.runtime.spi;

import java.util.List;

/**
 * A relation from a tool's rows to those of another.
 *
 * @param from the paths of the row's own fields, exposed or not; none for its key
 * @param to those of the other tool's fields, in the same order; none for its key
 * @param unique whether at most one row has those values, though they are not its key
 */
public record Link(String name, String tool, List<String> from, List<String> to, boolean unique) {}
