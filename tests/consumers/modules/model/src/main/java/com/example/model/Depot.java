package com.example.model;

public final class Depot {
  private final int id;
  private final String cityName;

  public Depot(int id, String cityName) {
    this.id = id;
    this.cityName = cityName;
  }

  public int getId() {
    return id;
  }

  public String getCityName() {
    return cityName;
  }
}
