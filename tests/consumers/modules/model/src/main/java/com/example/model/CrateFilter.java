package com.example.model;

import java.util.Optional;

public record CrateFilter(Optional<String> cityName) {
  public boolean matches(Crate crate) {
    return cityName.map(crate.depot().getCityName()::equals).orElse(true);
  }
}
