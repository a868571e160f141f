package com.example.catalog;

import dev.pagewright.runtime.PagewrightServer;
import org.hibernate.SessionFactory;
import org.hibernate.StatelessSession;
import org.hibernate.jpa.HibernatePersistenceConfiguration;
import org.hibernate.tool.schema.Action;

public final class CatalogApplication {
  private CatalogApplication() {}

  public static void main(String[] args) {
    PagewrightServer.reserveStdout();
    SessionFactory database =
        new HibernatePersistenceConfiguration("catalog")
            .managedClass(Product.class)
            .jdbcUrl("jdbc:h2:mem:catalog")
            .schemaToolingAction(Action.CREATE)
            .createEntityManagerFactory();
    StatelessSession session = database.openStatelessSession();
    PagewrightServer.builder("catalog")
        .tools(CatalogTools.of(new Catalog_(session)))
        .around(
            (context, call) -> {
              synchronized (session) { // A session serves one thread at a time.
                return call.proceed();
              }
            })
        .closeAtExit(database)
        .closeAtExit(session)
        .run(args);
  }
}
