/** Who may call which tool: scopes, method security and the rules in properties. */
@NullMarked
package dev.pagewright.spring.internal.access;

import org.jspecify.annotations.NullMarked;
