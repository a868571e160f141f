/** Joins the view's files, which are this package's resources, into one document. */
@NullMarked
package dev.pagewright.charts.internal;

import org.jspecify.annotations.NullMarked;
