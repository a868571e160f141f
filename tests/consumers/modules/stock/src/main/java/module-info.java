module com.example.stock {
  requires transitive com.example.model;
  requires transitive dev.pagewright.runtime;

  exports com.example.stock;
}
