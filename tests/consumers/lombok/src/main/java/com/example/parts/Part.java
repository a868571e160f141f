package com.example.parts;

import lombok.AccessLevel;
import lombok.Builder;
import lombok.Data;
import lombok.Getter;

@Data
@Builder
public class Part {
  private int id;
  private String partNumber;
  private boolean inStock;
  private Maker maker;

  @Getter(AccessLevel.NONE)
  private int purchaseCents;
}
