package com.example.payroll;

import dev.pagewright.annotations.PaginatedTool;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Only a URL rule guards these. */
@RestController
public class Salaries {
  @Entity(name = "Salary")
  public static class Salary {
    @Id public long id;
    public String grade;
    public long amount;
  }

  /** Lists the salaries. */
  @PaginatedTool
  public interface SalaryRepository extends JpaRepository<Salary, Long> {}

  private final SalaryRepository salaries;

  Salaries(SalaryRepository salaries) {
    this.salaries = salaries;
  }

  @GetMapping("/admin/salaries")
  List<Salary> all() {
    return salaries.findAll();
  }
}
