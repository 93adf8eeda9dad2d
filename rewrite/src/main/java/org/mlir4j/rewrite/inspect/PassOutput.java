package org.mlir4j.rewrite.inspect;

import java.util.function.Consumer;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.Operation;

/** The setting of a context that takes what passes show. Without it, they report remarks. */
public record PassOutput(Consumer<String> sink) {
  static void show(Operation subject, String text) {
    PassOutput output = subject.context().setting(PassOutput.class);
    if (output != null) {
      output.sink.accept(text);
    } else {
      subject
          .context()
          .report(new Diagnostic(Diagnostic.Severity.REMARK, subject.location(), text));
    }
  }
}
