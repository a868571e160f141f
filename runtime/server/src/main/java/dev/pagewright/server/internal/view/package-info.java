/** The service that the charts provide. */
@NullMarked
package dev.pagewright.server.internal.view;

import org.jspecify.annotations.NullMarked;
