package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.json;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import dev.pagewright.sql.internal.bytecode.PlainAccess;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityListeners;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.PostLoad;
import jakarta.persistence.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.Objects;
import java.util.stream.Stream;
import org.hibernate.bytecode.enhance.spi.DefaultEnhancementContext;
import org.hibernate.bytecode.internal.bytebuddy.BytecodeProviderImpl;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.event.spi.EventType;
import org.hibernate.event.spi.PostLoadEventListener;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.data.jpa.domain.Specification;

/** What is left to the server, as Java code may change it. */
class ApplicationCodeTest {
  private static final String NUMBER = "4111111111111111";
  private static final String MASK = "****1111";
  private static PagewrightServer server;

  static String mask(String card) {
    return "****" + card.substring(card.length() - 4);
  }

  @SuppressWarnings("SelfAssignment") // Applications write it so.
  record Checked(long id, String holder, String card) {
    Checked {
      holder = Objects.requireNonNull(holder, "holder");
      if (card.isEmpty()) {
        throw new IllegalArgumentException("card");
      }
    }
  }

  record Compact(long id, String holder, String card) {
    Compact {
      if (id > 0) {
        card = mask(card);
      }
    }
  }

  record Canonical(long id, String holder, String card) {
    Canonical(long id, String holder, String card) {
      this.id = id;
      this.holder = requireNonNull(holder);
      this.card = id > 0 ? mask(card) : card;
    }
  }

  record Accessed(long id, String holder, String card) {
    @Override
    public String card() {
      return mask(card);
    }
  }

  record Crossed(long id, String holder, String card) {
    @Override
    public String card() {
      return holder;
    }
  }

  @MappedSuperclass
  abstract static class Bean<K> {
    @Id K id;
    String holder;
    String card;

    public K getId() {
      return id;
    }

    public String getHolder() {
      return holder;
    }

    public String getCard() {
      return card;
    }
  }

  @Entity
  @Table(name = "wallet")
  public static class Plain extends Bean<Long> {}

  @Entity
  @Table(name = "wallet")
  static class Getter extends Bean<Long> {
    @Override
    public String getCard() {
      return mask(super.getCard());
    }
  }

  @MappedSuperclass
  abstract static class Loading extends Bean<Long> {
    @PostLoad
    void loaded() {
      card = mask(card);
    }
  }

  @Entity
  @Table(name = "wallet")
  static class Loaded extends Loading {}

  @Entity
  @Table(name = "wallet")
  @EntityListeners(Listener.class)
  static class Listened extends Bean<Long> {}

  public static class Listener {
    @PostLoad
    void loaded(Bean<?> bean) {
      bean.card = mask(bean.card);
    }
  }

  @Entity
  @Table(name = "wallet")
  static class Parent extends Bean<Long> {}

  @Entity
  @DiscriminatorValue("child")
  static class Child extends Parent {
    @Override
    public String getCard() {
      return mask(card);
    }
  }

  @Entity
  @Table(name = "wallet")
  static class Open extends Bean<Long> {}

  @Entity
  @DiscriminatorValue("child")
  @JsonIgnoreProperties("card")
  static class Closed extends Open {}

  @MappedSuperclass
  abstract static class Properties {
    private long number;
    private String name;
    String digits;

    @Id
    public long getId() {
      return number;
    }

    void setId(long id) {
      number = id;
    }

    public String getHolder() {
      return name;
    }

    void setHolder(String holder) {
      name = holder;
    }

    public String getCard() {
      return digits;
    }

    void setCard(String card) {
      digits = card;
    }
  }

  @Entity
  @Table(name = "wallet")
  static class Setter extends Properties {
    @Override
    void setCard(String card) {
      digits = mask(card);
    }
  }

  @Entity
  @Table(name = "wallet")
  static class OtherSetter extends Properties {
    @JsonIgnore
    public String getDtype() {
      return "";
    }

    void setDtype(String unused) {
      digits = mask(digits);
    }
  }

  private static <R> SqlQuery<R> wallets() {
    return SqlQuery.<R>of(Database.H2.pool(), "select * from wallet");
  }

  private static <E> Specification<E> all() {
    return (root, query, builder) -> null;
  }

  /** Lists wallets. */
  @PaginatedTool(name = "checked")
  SqlQuery<Checked> checked() {
    return wallets();
  }

  /** Lists wallets. */
  @PaginatedTool(name = "compact")
  SqlQuery<Compact> compact() {
    return wallets();
  }

  /** Lists wallets. */
  @PaginatedTool(name = "canonical")
  SqlQuery<Canonical> canonical() {
    return wallets();
  }

  /** Lists wallets. */
  @PaginatedTool(name = "accessed")
  SqlQuery<Accessed> accessed() {
    return wallets();
  }

  /** Lists wallets. */
  @PaginatedTool(name = "crossed")
  SqlQuery<Crossed> crossed() {
    return wallets();
  }

  /** Lists wallets. */
  @PaginatedTool(name = "mapped")
  SqlQuery<Checked> mapped() {
    return checked()
        .pushDown("holder")
        .map(
            row ->
                new Checked(
                    row.getLong("id"), row.getString("holder"), mask(row.getString("card"))));
  }

  /** Lists wallets. */
  @PaginatedTool(name = "plain")
  Specification<Plain> plain() {
    return all();
  }

  /** Lists wallets. */
  @PaginatedTool(name = "getter")
  Specification<Getter> getter() {
    return all();
  }

  /** Lists wallets. */
  @PaginatedTool(name = "loaded")
  Specification<Loaded> loaded() {
    return all();
  }

  /** Lists wallets. */
  @PaginatedTool(
      name = "listened",
      pushDown = {"*", "holder"})
  Specification<Listened> listened() {
    return all();
  }

  /** Lists wallets. */
  @PaginatedTool(name = "parent")
  Specification<Parent> parent() {
    return all();
  }

  /** Lists wallets. */
  @PaginatedTool(
      name = "open",
      pushDown = {"holder", "card"})
  Specification<Open> open() {
    return all();
  }

  /** Lists wallets. */
  @PaginatedTool(name = "setter")
  Specification<Setter> setter() {
    return all();
  }

  /** Lists wallets. */
  @PaginatedTool(name = "other_setter")
  Specification<OtherSetter> otherSetter() {
    return all();
  }

  @BeforeAll
  static void start() {
    Database.H2.execute(
        "DROP TABLE IF EXISTS wallet",
        "CREATE TABLE wallet (id BIGINT, dtype VARCHAR(9), holder VARCHAR(9), card VARCHAR(16))",
        "INSERT INTO wallet VALUES (1, 'child', 'Ann', '"
            + NUMBER
            + "'), (2, 'child', 'Bob', '3000000000001111')");
    server =
        serverOn(
            Entities.factory(
                Database.H2,
                Plain.class,
                Getter.class,
                Loaded.class,
                Listened.class,
                Parent.class,
                Child.class,
                Open.class,
                Closed.class,
                Setter.class,
                OtherSetter.class));
  }

  private static PagewrightServer serverOn(EntityManagerFactory factory) {
    return Entities.inTransaction(
            PagewrightServer.builder("wallets")
                .tools(ApplicationCodeTestTools.of(new ApplicationCodeTest())),
            factory)
        .build();
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static String placeOf(String tool, String field) {
    return json(server, tool + "_aggregate", "`group_by`:[`" + field + "`]")
        .get("computed_in")
        .asString();
  }

  private static void assertMasked(PagewrightServer server, String tool) {
    assertThat(
            json(server, tool + "_aggregate", "`group_by`:[`card`]")
                .get("items")
                .findValuesAsString("card"))
        .containsExactly(MASK);
    assertThat(json(server, tool, "`where`:[`card like '4%'`]").get("items")).isEmpty();
    assertThat(json(server, tool, "`sort`:[`card`]").get("items").findValuesAsString("holder"))
        .containsExactly("Ann", "Bob");
  }

  @ParameterizedTest
  @CsvSource({
    "compact, database", "canonical, database", "accessed, database", "mapped, database",
        "getter, database",
    "loaded, server", "listened, database", "parent, database", "setter, database",
        "other_setter, database"
  })
  void groupsConditionsAndSortsSeeTheMask(String tool, String placeOfOtherField) {
    assertMasked(server, tool);
    assertThat(placeOf(tool, "holder")).isEqualTo(placeOfOtherField);
  }

  @ParameterizedTest
  @CsvSource({"checked", "plain"})
  void codeThatChangesNothingIsNoObstacle(String tool) {
    assertThat(Stream.of("id", "holder", "card").map(field -> placeOf(tool, field)))
        .containsOnly("database");
  }

  @ParameterizedTest
  @CsvSource({"crossed", "open"})
  void aColumnThatNoRowShowsIsInNoGroup(String tool) {
    assertThat(json(server, tool + "_aggregate", "`group_by`:[`card`]").toString())
        .doesNotContain(NUMBER);
    assertThat(placeOf(tool, "holder")).isEqualTo("database");
  }

  @Test
  void aListenerThatIsRegisteredWithHibernateCounts() {
    try (EntityManagerFactory factory = Entities.factory(Database.H2, Plain.class);
        PagewrightServer listening = serverOn(factory)) {
      PostLoadEventListener listener = event -> new Listener().loaded((Plain) event.getEntity());
      factory
          .unwrap(SessionFactoryImplementor.class)
          .getEventEngine()
          .getListenerRegistry()
          .getEventListenerGroup(EventType.POST_LOAD)
          .appendListener(listener);

      assertMasked(listening, "plain");
    }
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void anEnhancedGetterIsPlainIfItsClassFileCanBeRead(boolean hasFile) throws IOException {
    String file = "/" + Account.class.getName().replace('.', '/') + ".class";
    byte[] enhanced;
    try (InputStream plain = Account.class.getResourceAsStream(file)) {
      enhanced =
          new BytecodeProviderImpl()
              .getEnhancer(new DefaultEnhancementContext())
              .enhance(Account.class.getName(), plain.readAllBytes());
    }
    Class<?> loaded =
        new ClassLoader(getClass().getClassLoader()) {
          final Class<?> defined = defineClass(null, enhanced, 0, enhanced.length);

          @Override
          public InputStream getResourceAsStream(String name) {
            return hasFile ? new ByteArrayInputStream(enhanced) : null;
          }
        }.defined;

    assertThat(loaded.getMethods()).extracting(Method::getName).contains("$$_hibernate_read_card");
    assertThat(PlainAccess.fieldBehind(loaded, "getCard()") != null).isEqualTo(hasFile);
    assertThat(PlainAccess.fieldBehind(loaded, "getMasked()")).isNull();
  }

  @Entity
  static class Account {
    @Id long id;
    String card;

    public String getCard() {
      return card;
    }

    public String getMasked() {
      return mask(card);
    }
  }
}
