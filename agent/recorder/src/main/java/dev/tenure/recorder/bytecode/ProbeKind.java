package dev.tenure.recorder.bytecode;

/** The probe's entry points. */
enum ProbeKind {
  OBJECT("object", "(Ljava/lang/Object;I)V"),
  ARRAY("array", "(Ljava/lang/Object;II)V"),
  ANY("any", "(Ljava/lang/Object;I)V"),
  NESTED("nested", "(Ljava/lang/Object;I)V");

  static final int COUNT = values().length;
  static final String OWNER = "java/lang/TenureProbe";

  final String method;
  final String descriptor;

  ProbeKind(String method, String descriptor) {
    this.method = method;
    this.descriptor = descriptor;
  }
}
