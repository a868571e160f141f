package com.example.payroll;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.sql.SqlQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Only those in the archive are released. The current database has drafts in the same table. */
@RestController
public class Payslips {
  @Entity(name = "Payslip")
  public static class Payslip {
    @Id public long id;
    public String remark;
  }

  public record Line(long id, String remark) {}

  public interface PayslipRepository extends JpaRepository<Payslip, Long> {}

  @Service
  public static class Released {
    private final PayslipRepository payslips;
    private final DataSource dataSource;

    Released(PayslipRepository payslips, DataSource dataSource) {
      this.payslips = payslips;
      this.dataSource = dataSource;
    }

    /** Lists the released payslips. */
    @PaginatedTool(name = "list_payslips")
    @Databases.FromArchive
    @Transactional(readOnly = true)
    public Page<Payslip> page(Pageable pageable) {
      return payslips.findAll(pageable);
    }

    /** Lists them again, computed in the database. */
    @PaginatedTool(name = "query_payslips")
    @Databases.FromArchive
    public SqlQuery<Line> query() {
      return SqlQuery.<Line>of(dataSource, "select * from payslip").pushDownAll();
    }
  }

  private final Released released;

  Payslips(Released released) {
    this.released = released;
  }

  @GetMapping("/api/payslips")
  List<Payslip> all() {
    return released.page(Pageable.unpaged()).getContent();
  }
}
