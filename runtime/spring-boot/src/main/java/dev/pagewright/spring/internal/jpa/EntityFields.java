package dev.pagewright.spring.internal.jpa;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.query.internal.expression.Expression.Any;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.SqlColumn;
import dev.pagewright.sql.internal.dialect.Storage;
import dev.pagewright.sql.internal.dialect.StoredZone;
import dev.pagewright.sql.internal.render.ExpressionSql;
import dev.pagewright.sql.internal.render.PushedFields;
import dev.pagewright.sql.internal.render.StoredField;
import dev.pagewright.sql.internal.statement.Indexes;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hibernate.Session;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.metamodel.mapping.BasicValuedModelPart;
import org.hibernate.metamodel.mapping.ForeignKeyDescriptor;
import org.hibernate.metamodel.mapping.JdbcMapping;
import org.hibernate.metamodel.mapping.ModelPart;
import org.hibernate.metamodel.mapping.ModelPartContainer;
import org.hibernate.metamodel.mapping.PluralAttributeMapping;
import org.hibernate.metamodel.mapping.internal.ToOneAttributeMapping;
import org.hibernate.type.descriptor.jdbc.JdbcType;
import org.jspecify.annotations.Nullable;

/** The attributes that equal their fields, as far as Hibernate stores them as they are. */
final class EntityFields implements PushedFields {
  private static final Set<Class<?>> TIMES =
      Set.of(
          LocalDate.class,
          LocalDateTime.class,
          Instant.class,
          OffsetDateTime.class,
          ZonedDateTime.class);

  /** Hibernate adjusts others as it reads them, such as a {@code Date} by the JVM's zone. */
  private static final Set<Class<?>> READ_AS_STORED =
      Set.of(String.class, Boolean.class, UUID.class);

  private final Session session;
  private final SessionFactoryImplementor factory;
  private final Class<?> entity;
  private final PushedAttributes pushed;
  private final Dialect dialect;
  private final Predicate<Sql> anyRowMeets;
  private final Map<String, StoredField> found = new HashMap<>();
  private final Map<String, StoredField> inLists = new HashMap<>();
  private final Map<String, Boolean> changed = new HashMap<>();

  /** Stands in a {@link Sql}, among its values, for an attribute of the entity. */
  record Attribute(String alias, String name) {
    /** The alias of the entities that a statement is about. */
    static final String OWN = "";

    Attribute(String name) {
      this(OWN, name);
    }
  }

  EntityFields(
      Session session,
      Class<?> entity,
      PushedAttributes pushed,
      Dialect dialect,
      Predicate<Sql> anyRowMeets) {
    this.anyRowMeets = anyRowMeets;
    this.session = session;
    this.factory = session.getSessionFactory().unwrap(SessionFactoryImplementor.class);
    this.entity = entity;
    this.pushed = pushed;
    this.dialect = dialect;
  }

  @Override
  public StoredField find(String path) {
    return found.computeIfAbsent(
        path,
        field -> {
          String attribute = pushed.attributeOf(field, entity, session);
          return describe(
              attribute, partAt(mapping(), attribute), new Attribute(attribute), anyRowMeets);
        });
  }

  @Override
  public Sql exists(Any any, ExpressionSql writer) {
    Column list = any.lists().get(0);
    Map<FieldValue, StoredField> elements = new HashMap<>();
    any.fields().stream()
        .filter(field -> field.lists().contains(list))
        .map(FieldValue::new)
        .forEach(field -> elements.put(field, inList(field)));
    if (elements.isEmpty()
        || (dialect.cachesSubqueriesByCollation()
            && any.fields().stream()
                .anyMatch(field -> field.type() == FieldType.TEXT && field.lists().isEmpty()))) {
      throw new NotPushedException("the database may give two rows one subquery's result");
    }
    String attribute =
        pushed.attributeOf(elements.keySet().iterator().next().column().path(), entity, session);
    return anyElement(
        attribute,
        writer.over(list, field -> requireNonNull(elements.get(field))).condition(any.condition()));
  }

  private static Sql anyElement(String attribute, Sql condition) {
    return Sql.of(
        "EXISTS {}", Sql.value(new Criteria.Elements(attribute.split("\\.", 2)[0], condition)));
  }

  private StoredField inList(FieldValue field) {
    String attribute = pushed.attributeOf(field.column().path(), entity, session);
    String[] steps = attribute.split("\\.", 2);
    if (!(partAt(mapping(), steps[0]) instanceof PluralAttributeMapping list)) {
      throw new NotPushedException(steps[0] + " is no list that JPA maps");
    }
    String inner = steps.length == 1 ? "" : steps[1];
    Predicate<Sql> anyMeets = test -> anyRowMeets.test(anyElement(attribute, test));
    StoredField stored =
        inLists.computeIfAbsent(
            attribute,
            unused ->
                describe(
                    attribute,
                    inner.isEmpty()
                        ? list.getElementDescriptor()
                        : partAt(list.getElementDescriptor(), inner),
                    new Attribute(Criteria.Elements.ALIAS, inner),
                    anyMeets));
    // A statement's own look for them does not reach into a subquery.
    List<Sql> strays = stored.strayTests(field, dialect, zone());
    if (!strays.isEmpty()
        && changed.computeIfAbsent(
            attribute + " strays", unasked -> anyMeets.test(Sql.join(" OR ", strays)))) {
      throw new NotPushedException("a column has a value that its field can't hold");
    }
    return stored;
  }

  /** Returns whether an index gives the order of a field, as the server has that. */
  boolean isIndexed(String path, Call call) {
    StoredField field = find(path);
    Storage storage = dialect.storageOf(field.column());
    return (storage != Storage.TEXT || dialect.sortsAsItIs(field.column()))
        && partAt(mapping(), pushed.attributeOf(path, entity, session))
            instanceof BasicValuedModelPart basic
        && session.doReturningWork(
            connection ->
                Indexes.order(
                    new Sql(" FROM " + basic.getContainingTableExpression() + " t", List.of()),
                    new Sql("t." + basic.getSelectionExpression(), List.of()),
                    connection,
                    dialect,
                    call));
  }

  private ModelPart mapping() {
    return factory.getMappingMetamodel().getEntityDescriptor(entity);
  }

  /** Returns the same fields, for a statement that has the entity under an alias. */
  PushedFields as(String alias) {
    return path -> {
      StoredField field = find(path);
      List<Object> values =
          field.name().values().stream()
              .map(value -> value instanceof Attribute own ? new Attribute(alias, own.name) : value)
              .toList();
      return new StoredField(field.column(), new Sql(field.name().text(), values), field.type());
    };
  }

  /** Returns the attributes of the fields that have been asked for. */
  List<String> attributesInUse() {
    return found.keySet().stream()
        .map(field -> requireNonNull(pushed.byField().get(field)).attribute())
        .distinct()
        .sorted()
        .toList();
  }

  /** Alone, a key is left in the order of its index. After other terms a text has the server's. */
  Sql keyTerm(String attribute, boolean breaksTies) {
    Sql name = Sql.value(new Attribute(attribute));
    boolean isText =
        !attribute.contains(".")
            && session.getMetamodel().entity(entity).getAttribute(attribute).getJavaType()
                == String.class;
    return breaksTies && isText ? dialect.exactText(name) : name;
  }

  private StoredField describe(
      String attribute, @Nullable ModelPart mapped, Attribute named, Predicate<Sql> anyMeets) {
    if (!(mapped instanceof BasicValuedModelPart basic)
        || basic.isFormula()
        || isTransformed(basic)) {
      throw new NotPushedException(attribute + " is not a basic attribute in a column of its own");
    }
    JdbcMapping mapping = basic.getJdbcMapping();
    Class<?> type = mapping.getJavaTypeDescriptor().getJavaTypeClass();
    if (mapping.getValueConverter() != null
        || !(mapping instanceof org.hibernate.type.AbstractStandardBasicType)) {
      throw new NotPushedException(attribute + " has a converter or a type of its own");
    }
    SqlColumn column = columnOf(basic);
    Sql name = Sql.value(named);
    if (type.isEnum()) {
      return ofEnum(attribute, name, column, type, mapping.getJdbcType());
    }
    if (!TIMES.contains(type)
        && !READ_AS_STORED.contains(type)
        && !Number.class.isAssignableFrom(type)) {
      throw new NotPushedException(
          attribute
              + " is a "
              + type.getSimpleName()
              + ", which Hibernate may change as it reads it");
    }
    if (TIMES.contains(type) && !isBoundLikeItsLiterals(type, mapping.getJdbcType(), column)) {
      throw new NotPushedException(
          attribute + " is not stored as Hibernate stores such a time by default");
    }
    if (changed.computeIfAbsent(
        attribute, unasked -> hasChangedValues(column, name, mapping, anyMeets))) {
      throw new NotPushedException(attribute + " has a value that is changed as it is read");
    }
    // What holds a nested value may be null, whatever the value's own type.
    Class<?> declared =
        attribute.contains(".") || !named.name().equals(attribute)
            ? type
            : session.getMetamodel().entity(entity).getAttribute(attribute).getJavaType();
    return new StoredField(column, name, declared.isPrimitive() ? declared : comparedAs(type));
  }

  /** Returns what a path is mapped to in the entity's own table, or null if it needs a join. */
  private static @Nullable ModelPart partAt(ModelPart owner, String attribute) {
    ModelPart part = owner;
    for (String step : attribute.split("\\.", -1)) {
      if (part instanceof ToOneAttributeMapping other) {
        boolean isForeignKey =
            other.getSideNature() == ForeignKeyDescriptor.Nature.KEY
                && other.isReferenceToPrimaryKey()
                && other.isFkOptimizationAllowed()
                && !other.hasNotFoundAction()
                && !other.hasJoinTable()
                && step.equals(
                    other.getEntityMappingType().getIdentifierMapping().getAttributeName());
        part = isForeignKey ? other.getForeignKeyDescriptor().getKeyPart() : null;
      } else {
        part =
            part instanceof ModelPartContainer parts && !(part instanceof PluralAttributeMapping)
                ? parts.findSubPart(step, null)
                : null;
      }
    }
    return part;
  }

  /** Asks the database, unless no value of such a column is read as another. */
  private boolean hasChangedValues(
      SqlColumn column, Sql name, JdbcMapping mapping, Predicate<Sql> anyMeets) {
    List<Sql> tests = new ArrayList<>();
    Sql misread = dialect.isMisread(column, name);
    if (misread != null) {
      tests.add(misread);
    }
    if (mapping.getJavaTypeDescriptor().getJavaTypeClass() == LocalDateTime.class
        && mapping.getJdbcType().getDefaultSqlTypeCode() == Types.TIMESTAMP) {
      List<StoredZone.Span> spans =
          ShiftedTimes.of(factory.getSessionFactoryOptions().getJdbcTimeZone());
      if (!spans.isEmpty()) {
        tests.add(StoredZone.isWithin(name, spans));
      }
    }
    return !tests.isEmpty() && anyMeets.test(Sql.join(" OR ", tests));
  }

  private static Class<?> comparedAs(Class<?> type) {
    return type == OffsetDateTime.class || type == ZonedDateTime.class ? Instant.class : type;
  }

  /**
   * Without a {@code @ColumnTransformer}, the expression is a mark for the table and the column.
   */
  private static boolean isTransformed(BasicValuedModelPart basic) {
    String read = basic.getCustomReadExpression();
    return read != null
        && !read.matches(
            "(\\$PlaceHolder\\$|\\{@})\\." + Pattern.quote(basic.getSelectionExpression()));
  }

  /** Asks the database, since the mapping's sizes are only those of a generated schema. */
  private SqlColumn columnOf(BasicValuedModelPart basic) {
    String select =
        "SELECT t."
            + basic.getSelectionExpression()
            + " FROM "
            + basic.getContainingTableExpression()
            + " t WHERE 1 = 0";
    return session.doReturningWork(
        connection -> {
          try (PreparedStatement statement = connection.prepareStatement(select);
              ResultSet none = statement.executeQuery()) {
            return SqlColumn.of(none.getMetaData()).values().iterator().next();
          }
        });
  }

  private boolean isBoundLikeItsLiterals(Class<?> type, JdbcType stored, SqlColumn column) {
    Class<?> literal = comparedAs(type);
    boolean hasZone =
        dialect.storageOf(column) == Storage.INSTANT
            && stored.getDdlTypeCode() == Types.TIMESTAMP_WITH_TIMEZONE;
    int usual =
        factory
            .getTypeConfiguration()
            .getBasicTypeForJavaType(literal)
            .getJdbcType()
            .getDefaultSqlTypeCode();
    return !dialect.hidesInstants(column)
        && (stored.getDefaultSqlTypeCode() == usual || (hasZone && literal == Instant.class));
  }

  /** An ordinal is turned into its constant's name, which is what a scan compares and sorts. */
  private StoredField ofEnum(
      String attribute, Sql name, SqlColumn column, Class<?> type, JdbcType stored) {
    if (Stream.of(type.getDeclaredFields())
        .flatMap(field -> Stream.of(field.getAnnotations()))
        .anyMatch(
            mark ->
                mark.annotationType().getName().equals("jakarta.persistence.EnumeratedValue"))) {
      throw new NotPushedException(attribute + " is stored by a value of its own");
    }
    if (dialect.storageOf(column) != Storage.INTEGER) {
      if (stored.isNumber()) {
        throw new NotPushedException(
            attribute + " is stored neither by its name nor by its ordinal");
      }
      return new StoredField(column, name, type);
    }
    StringBuilder cases = new StringBuilder("CASE {}");
    Object[] constants = type.getEnumConstants();
    for (int i = 0; i < constants.length; i++) {
      cases
          .append(" WHEN ")
          .append(i)
          .append(" THEN '")
          .append(((Enum<?>) constants[i]).name())
          .append('\'');
    }
    return names(column, Sql.of(cases + " END", name), type);
  }

  private StoredField names(SqlColumn column, Sql value, Class<?> type) {
    SqlColumn names =
        new SqlColumn(
            column.index(), column.label(), Types.VARCHAR, "names", dialect.sortedChars(), 0, true);
    return new StoredField(names, value, type);
  }
}
