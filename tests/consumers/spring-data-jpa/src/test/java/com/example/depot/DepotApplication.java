package com.example.depot;

import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;

/** Repositories of the less usual kinds, which the tests declare beside what they check. */
@SpringBootApplication
@EnableJpaRepositories(considerNestedRepositories = true)
class DepotApplication {}
