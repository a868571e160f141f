module com.example.app {
  requires com.example.stock;
  requires dev.pagewright.runtime;
}
