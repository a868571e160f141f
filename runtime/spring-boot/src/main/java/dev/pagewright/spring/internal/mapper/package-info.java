/** Holds what tools show against the application's own Jackson mappers. */
@NullMarked
package dev.pagewright.spring.internal.mapper;

import org.jspecify.annotations.NullMarked;
