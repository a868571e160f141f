package com.example.parts;

import lombok.Value;

@Value
public class Maker {
  String name;
  String country;
}
