package com.example;

import org.jspecify.annotations.Nullable;

/**
 * What to look for.
 *
 * @param customer the exact name
 * @param afterId only later orders
 */
public record OrderFilter(String customer, @Nullable Integer afterId) {}
