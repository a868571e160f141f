package com.example;

/**
 * An order.
 *
 * @param customer who placed it
 */
public record Order(int id, String customer) {}
