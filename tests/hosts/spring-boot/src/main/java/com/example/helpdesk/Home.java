package com.example.helpdesk;

import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** Shows the tests how the application's own links begin. */
@RestController
class Home {
  @GetMapping("/api/home")
  String link() {
    return ServletUriComponentsBuilder.fromCurrentContextPath().path("/").toUriString();
  }
}
