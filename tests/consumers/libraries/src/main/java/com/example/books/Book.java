package com.example.books;

import io.micronaut.data.annotation.Id;
import io.micronaut.data.annotation.MappedEntity;
import java.math.BigDecimal;

@MappedEntity
public record Book(@Id Long id, String title, BigDecimal price) {}
