package dev.pagewright.spring.internal.database;

import java.beans.PropertyDescriptor;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.hibernate.annotations.Filter;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.persister.collection.CollectionPersister;
import org.hibernate.persister.entity.EntityPersister;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.core.annotation.MergedAnnotations;
import org.springframework.util.ReflectionUtils;

/** The tables whose entities or collections have a Hibernate {@code @Filter}. */
final class FilteredTables {
  private final List<Use> uses = new ArrayList<>();

  /** One filter on one table. */
  record Use(String filter, String owner, Pattern table) {}

  FilteredTables(SessionFactoryImplementor factory) {
    factory.getMappingMetamodel().forEachEntityDescriptor(this::addEntity);
    factory.getMappingMetamodel().forEachCollectionDescriptor(this::addCollection);
  }

  private void addEntity(EntityPersister entity) {
    Class<?> type = entity.getMappedClass();
    add(type, type.getSimpleName(), entity.getMappedTableDetails().getTableName());
  }

  private void addCollection(CollectionPersister collection) {
    Class<?> type = collection.getOwnerEntityPersister().getMappedClass();
    String name = collection.getRole().substring(collection.getRole().lastIndexOf('.') + 1);
    PropertyDescriptor property = BeanUtils.getPropertyDescriptor(type, name);
    for (String table : collection.getCollectionSpaces()) {
      add(ReflectionUtils.findField(type, name), type.getSimpleName() + "." + name, table);
      add(
          property == null ? null : property.getReadMethod(),
          type.getSimpleName() + "." + name,
          table);
    }
  }

  private void add(@Nullable AnnotatedElement element, String owner, String table) {
    if (element == null) {
      return;
    }
    // Hibernate gives each table an alias, and puts one before each column.
    String name =
        "[\"`\\[]?" + Pattern.quote(table.replaceAll("^[\"`\\[]|[\"`\\]]$", "")) + "[\"`\\]]?";
    Pattern read =
        Pattern.compile(
            "(?i)(?:\\b(?:from|join)[\\s(]+(?:[\\w\"`]+\\.)*"
                + name
                + "(?!\\w)|,\\s*"
                + name
                + "\\s+\\w)");
    MergedAnnotations.from(element, MergedAnnotations.SearchStrategy.SUPERCLASS).stream(
            Filter.class)
        .forEach(filter -> uses.add(new Use(filter.getString("name"), owner, read)));
  }

  List<String> filters() {
    return uses.stream().map(Use::filter).distinct().toList();
  }

  /** Returns a filter that is off on a table that this statement reads, or null. */
  @Nullable Use missedBy(String sql, Predicate<String> isOff) {
    for (Use use : uses) {
      if (isOff.test(use.filter()) && use.table().matcher(sql).find()) {
        return use;
      }
    }
    return null;
  }
}
