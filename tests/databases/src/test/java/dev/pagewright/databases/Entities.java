package dev.pagewright.databases;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.engine.internal.tool.access.OwnInterceptor;
import dev.pagewright.runtime.PagewrightServer;
import jakarta.persistence.AttributeConverter;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.hibernate.annotations.ColumnTransformer;
import org.hibernate.annotations.SQLRestriction;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.orm.jpa.JpaTransactionManager;
import org.springframework.orm.jpa.LocalContainerEntityManagerFactoryBean;
import org.springframework.orm.jpa.persistenceunit.PersistenceManagedTypes;
import org.springframework.orm.jpa.vendor.HibernateJpaVendorAdapter;
import org.springframework.transaction.support.TransactionTemplate;

/** Tools over {@link Readings} as entities. */
final class Entities {
  private static final Map<Database, EntityManagerFactory> FACTORIES =
      new EnumMap<>(Database.class);

  private final Specification<Named> chosen;

  private Entities(Specification<Named> chosen) {
    this.chosen = chosen;
  }

  @MappedSuperclass
  abstract static class Common {
    @Id public long id;
    public String note;
    public Boolean flag;
    public Long n;
    public BigDecimal d;
    public Double ratio;
    public LocalDate born;
    public LocalDate due;

    @Column(name = "seen_at")
    public Instant seenAt;

    @Column(name = "local_at")
    public LocalDateTime localAt;

    @JsonIgnore public String secret;
    @JsonIgnore public String tenant;
  }

  @Entity(name = "Named")
  @Table(name = "reading")
  static class Named extends Common {
    public String word;

    @Enumerated(EnumType.STRING)
    public Reading.State state;
  }

  @Entity(name = "Labelled")
  @Table(name = "reading")
  static class Labelled extends Common {
    public String word;

    @Column(name = "state_number")
    public Reading.State state;

    @JsonIgnore
    @ElementCollection
    @CollectionTable(name = "reading_label", joinColumns = @JoinColumn(name = "reading_id"))
    @Column(name = "label")
    public Set<String> labels;
  }

  /** Each field but the id is other than its column. */
  @Entity(name = "Changed")
  @Table(name = "reading")
  @SQLRestriction("tenant = 'own'")
  static class Changed {
    @Id public long id;

    @Convert(converter = Shouting.class)
    public String word;

    @ColumnTransformer(read = "UPPER(note)")
    public String note;
  }

  static class Shouting implements AttributeConverter<String, String> {
    public Shouting() {}

    @Override
    public String convertToDatabaseColumn(String value) {
      return value;
    }

    @Override
    public String convertToEntityAttribute(String stored) {
      return stored == null ? null : stored + "!";
    }
  }

  /** Lists the entities of a specification. */
  @PaginatedTool(name = "entities")
  Specification<Named> entities() {
    return chosen;
  }

  /** Lists the tenant's entities, each of which its join gives twice. */
  @PaginatedTool(
      name = "joined",
      pushDown = {"id", "word", "state", "n", "d", "born", "seenAt"})
  Specification<Labelled> joined() {
    return (root, query, builder) -> {
      query.distinct(true);
      return root.join("labels").in("x", "y");
    };
  }

  /** Lists entities whose values change as they are read. */
  @PaginatedTool(name = "changed")
  Specification<Changed> changed() {
    return (root, query, builder) -> null;
  }

  static PagewrightServer.Builder server(Database database) {
    return server(database, (root, query, builder) -> builder.equal(root.get("tenant"), "own"));
  }

  static PagewrightServer.Builder server(Database database, Specification<Named> chosen) {
    return inTransaction(
        withoutTransaction(database, chosen),
        FACTORIES.computeIfAbsent(
            database, each -> factory(each, Named.class, Labelled.class, Changed.class)));
  }

  /** Stands in for the starter's transaction. */
  static PagewrightServer.Builder inTransaction(
      PagewrightServer.Builder server, EntityManagerFactory factory) {
    TransactionTemplate transaction = new TransactionTemplate(new JpaTransactionManager(factory));
    transaction.setReadOnly(true);
    return server.around(
        (OwnInterceptor)
            (context, call) ->
                transaction.execute(
                    status -> {
                      status.setRollbackOnly();
                      return call.proceed();
                    }));
  }

  static PagewrightServer.Builder withoutTransaction(
      Database database, Specification<Named> chosen) {
    return Queries.server(() -> Queries.own(database.pool()))
        .tools(EntitiesTools.of(new Entities(chosen)));
  }

  static EntityManagerFactory factory(Database database, Class<?>... types) {
    return factory(database.pool(), types);
  }

  static EntityManagerFactory factory(DataSource pool, Class<?>... types) {
    LocalContainerEntityManagerFactoryBean factory = new LocalContainerEntityManagerFactoryBean();
    factory.setDataSource(pool);
    factory.setJpaVendorAdapter(new HibernateJpaVendorAdapter());
    factory.setManagedTypes(
        PersistenceManagedTypes.of(Stream.of(types).map(Class::getName).toArray(String[]::new)));
    factory.afterPropertiesSet();
    return factory.getObject();
  }
}
