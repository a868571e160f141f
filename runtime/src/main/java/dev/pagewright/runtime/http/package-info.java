/**
 * The HTTP transports and downloads, on the servlet API. Requests are read and answered without
 * blocking, so that a slow client holds no thread. Only {@code JettyServer} knows a container.
 */
@NullMarked
package dev.pagewright.runtime.http;

import org.jspecify.annotations.NullMarked;
