package com.example.shop;

import jakarta.persistence.Entity;
import jakarta.persistence.OneToMany;
import java.util.List;

@Entity
public class Customer extends BaseEntity {
  private String name;
  private String country;
  private String apiKey;

  @OneToMany(mappedBy = "customer")
  private List<Purchase> purchases;

  public String getName() {
    return name;
  }

  public String getCountry() {
    return country;
  }

  public String getApiKey() {
    return apiKey;
  }

  public List<Purchase> getPurchases() {
    return purchases;
  }
}
