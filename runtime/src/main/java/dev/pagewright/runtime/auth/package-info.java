/** Tells who sent an HTTP request, from its bearer token. */
@NullMarked
package dev.pagewright.runtime.auth;

import org.jspecify.annotations.NullMarked;
