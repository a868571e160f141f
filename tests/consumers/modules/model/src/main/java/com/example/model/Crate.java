package com.example.model;

import java.math.BigDecimal;
import java.time.LocalDate;

public record Crate(int id, BigDecimal weightKg, LocalDate packedOn, Depot depot) {}
