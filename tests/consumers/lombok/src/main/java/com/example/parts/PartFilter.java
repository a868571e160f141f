package com.example.parts;

import lombok.Data;

@Data
public class PartFilter {
  /** Only parts made in this country. */
  private String country;

  /** Only parts that are, or are not, in stock. */
  private Boolean inStock;
}
