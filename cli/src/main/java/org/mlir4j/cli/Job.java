package org.mlir4j.cli;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.text.Chunk;
import org.mlir4j.ir.text.PrintOptions;

/** What a command does to each chunk of its input. */
interface Job {

  /** The chunk's result. It fails by throwing an {@link MlirException}. */
  Destination.Content process(Chunk chunk);

  static Context context(CommandLine line, Console console) {
    Context context =
        UserDialects.context(line, console).allowUnregistered(line.isOn(OptFlags.UNREGISTERED));
    return line.isOn(OptFlags.ONE_THREAD) ? context.useThreads(1) : context;
  }

  static PrintOptions printOptions(CommandLine line) {
    return PrintOptions.DEFAULT
        .generic(line.isOn(OptFlags.GENERIC))
        .locations(line.isOn(OptFlags.DEBUG_INFO))
        .localScope(line.isOn(OptFlags.LOCAL_SCOPE))
        .hexAbove(line.limit(OptFlags.HEX, PrintOptions.USUAL_HEX_LIMIT))
        .elideAbove(line.limit(OptFlags.ELIDE, -1))
        .elideResourcesAbove(line.limit(OptFlags.ELIDE_RESOURCES, -1));
  }
}
