package dev.tenure.it.bench.work;

/** The programs that are measured. */
public enum Workload {
  STREAMS("streams"),
  JACKSON("Jackson"),
  RHINO("Rhino"),
  H2("H2"),
  LUCENE("Lucene"),
  VECTORS("vector maths"),
  JANINO("Janino"),
  TOMCAT("Tomcat");

  public final String title;

  Workload(String title) {
    this.title = title;
  }

  /** Whether it is kept out of all tuning, so as to show what an unseen program gets. */
  public boolean isHeldOut() {
    return this == JANINO || this == TOMCAT;
  }

  Operation setUp() throws Exception {
    return switch (this) {
      case STREAMS -> new StreamGrouping();
      case JACKSON -> new JsonRoundTrip();
      case RHINO -> new ScriptCall();
      case H2 -> new SqlQueries();
      case LUCENE -> new TextSearch();
      case VECTORS -> new VectorMaths();
      case JANINO -> new Compilation();
      case TOMCAT -> new WebRequests();
    };
  }
}
