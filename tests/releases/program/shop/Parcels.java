package shop;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.pagewright.annotations.Arg;
import dev.pagewright.annotations.PageAfter;
import dev.pagewright.annotations.PaginatedTool;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Each kind of field, and each kind of filter. */
public class Parcels {
  public enum Grade {
    @JsonProperty("first-class")
    FIRST,
    SECOND
  }

  public record Address(String town, @JsonIgnore String doorCode) {}

  public record Parcel(
      long id,
      int price,
      @JsonProperty("to") Address recipient,
      List<Address> stops,
      Map<String, Integer> sizes,
      int[] scans,
      Grade grade,
      boolean fragile,
      BigDecimal postage,
      BigInteger serial,
      double weightKg,
      UUID tracking,
      Duration transit,
      LocalDate due,
      Instant sentAt,
      Date weighedAt,
      byte[] label,
      Optional<String> note,
      Object extra,
      String cost) {}

  @PaginatedTool(
      hiddenFields = "cost",
      markdownFields = {"id", "to", "postage"})
  public List<Parcel> parcels() {
    return Store.ROWS.stream().map(Parcels::parcel).toList();
  }

  /** Pages by cursor, which is bound to a condition on any kind of field. */
  @PaginatedTool(hiddenFields = "cost", batchSize = 7)
  public List<Parcel> parcelsByKey(@PageAfter("id") Long after, int limit) {
    return Store.slice(parcels(), after == null ? 0 : after, limit);
  }

  private static Parcel parcel(Item item) {
    long id = item.id();
    Address address = new Address(id % 2 == 0 ? "Oslo" : "S\u00e3o \"Paulo\", SP", "1234");
    Instant sent = Instant.parse("2031-01-20T23:30:00Z").plus(Duration.ofDays(id));
    return new Parcel(
        id,
        item.price(),
        address,
        List.of(address),
        Map.of("cm", 40),
        new int[] {1, 2},
        Grade.values()[(int) id % 2],
        id > 20,
        BigDecimal.valueOf(id * 110, 2),
        BigInteger.TEN.pow(20),
        id / 4.0,
        new UUID(0, id),
        Duration.ofHours(id),
        LocalDate.of(2031, 1, 25).plusDays(id),
        sent,
        Date.from(sent),
        new byte[] {1, 2, 3},
        Optional.ofNullable(id == 1 ? "=1+1" : null),
        Map.of("zone", List.of(id)),
        "hidden");
  }

  public record Period(@Nullable LocalDate dueFrom, @Nullable YearMonth month) {}

  public static class Form {
    private int days = 30;

    public void setDays(int days) {
      this.days = days;
    }
  }

  public record Echo(long id, int price, String received) {}

  /**
   * Gives back its filters. It pages by cursor, since a cursor is bound to them.
   *
   * @param code two or three letters
   */
  @PaginatedTool(batchSize = 7)
  public List<Echo> filtered(
      @Nullable @NotBlank @Size(min = 2, max = 3) @Pattern(regexp = "[a-z]+") String code,
      @Arg(name = "max_stars", defaultValue = "3") @Max(5) int stars,
      @Arg(optional = true) Long serial,
      @Nullable Boolean fragile,
      @Nullable Double weight,
      @Nullable @DecimalMin(value = "0", inclusive = false) BigDecimal postage,
      Optional<Grade> grade,
      @Nullable Set<Grade> grades,
      @Nullable List<UUID> tracking,
      @Nullable Instant sent,
      @Nullable OffsetDateTime signed,
      @Nullable LocalDateTime local,
      @Nullable LocalTime opens,
      @Nullable Duration transit,
      @Nullable Date weighed,
      Period period,
      Form form,
      @PageAfter("id") Long after,
      int limit) {
    String received =
        Arrays.asList(
                code,
                stars,
                serial,
                fragile,
                weight,
                postage,
                grade,
                grades == null ? null : new TreeSet<>(grades),
                tracking,
                sent,
                signed,
                local,
                opens,
                transit,
                weighed == null ? null : weighed.toInstant(),
                period,
                form.days)
            .toString();
    return Store.slice(Store.ROWS, after == null ? 0 : after, limit).stream()
        .map(row -> new Echo(row.id(), row.price(), received))
        .toList();
  }
}
