/** Shows answers as tables and charts, in clients that have MCP Apps. */
module dev.pagewright.charts {
  requires dev.pagewright.runtime;

  provides dev.pagewright.server.internal.view.View with
      dev.pagewright.charts.internal.ChartView;
}
