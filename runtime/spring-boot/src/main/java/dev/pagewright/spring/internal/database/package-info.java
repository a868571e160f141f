/** How a call uses the application's databases without harming the application. */
@NullMarked
package dev.pagewright.spring.internal.database;

import org.jspecify.annotations.NullMarked;
