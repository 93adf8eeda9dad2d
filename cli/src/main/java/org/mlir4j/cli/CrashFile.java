package org.mlir4j.cli;

import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.text.ExternalResources;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.rewrite.pass.Reproducer;

/**
 * Writes the reproducer that {@code opt} is asked for, for the first chunk on which a pass fails.
 */
final class CrashFile {
  private final Destination destination;
  private boolean written;

  CrashFile(Destination destination) {
    this.destination = destination;
  }

  /** Writes IR as it was before the passes, and tells the failure's reader where. */
  void write(Operation input, ExternalResources resources, Reproducer how, MlirException failure) {
    if (written) {
      return;
    }
    written = true;
    try {
      destination.write(
          new FilePrinter(PrintOptions.DEFAULT.locations(true))
                  .print(input, how.addTo(resources, input))
              ::writeTo);
      failure.note(null, "opt --run-reproducer replays this from " + destination.name());
    } catch (MlirException e) {
      failure.note(null, "there is no reproducer: " + e.diagnostic().message());
    }
  }
}
