package org.mlir4j.capi;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.bytecode.BytecodeWriter;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;

/** Text and bytecode of everything, and the settings for them. */
final class PrintFunctions {
  private PrintFunctions() {}

  /** Printing flags, which C changes in place. */
  static final class Flags {
    PrintOptions options = PrintOptions.DEFAULT;
  }

  /** Settings for bytecode. */
  static final class Config {
    private long version = BytecodeWriter.NEWEST_VERSION;
  }

  /** Flags, and the names of values, which are worked out once. */
  static final class State {
    private final PrintOptions options;
    private final Function<Value, String> names;

    State(@Nullable Operation scope, Flags flags) {
      options = flags.options;
      names = scope == null ? _ -> "<<UNKNOWN SSA VALUE>>" : FilePrinter.valueNames(scope, options);
    }
  }

  /** What prints as its {@code toString}. */
  enum Printable implements Each.Member {
    TYPE,
    ATTRIBUTE,
    LOCATION,
    AFFINE_EXPR,
    AFFINE_MAP,
    INTEGER_SET
  }

  @Each("mlir%sPrint")
  static void print(Printable kind, Optional<Object> printed, Callback out) {
    out.print(text(kind, printed));
  }

  @Each(value = "mlir%sDump", without = "Location")
  static void dump(Printable kind, Optional<Object> printed) {
    Entrance.log(text(kind, printed) + "\n");
  }

  private static String text(Printable kind, Optional<Object> printed) {
    return printed.map(Object::toString).orElse("<<NULL " + kind.name().replace('_', ' ') + ">>");
  }

  static Flags mlirOpPrintingFlagsCreate() {
    return new Flags();
  }

  static void mlirOpPrintingFlagsDestroy(Flags flags) {
    Session.GLOBAL.release(flags);
  }

  static void mlirOpPrintingFlagsElideLargeElementsAttrs(Flags flags, long limit) {
    flags.options = flags.options.elideAbove(limit);
  }

  static void mlirOpPrintingFlagsElideLargeResourceString(Flags flags, long limit) {
    flags.options = flags.options.elideResourcesAbove(limit);
  }

  static void mlirOpPrintingFlagsEnableDebugInfo(Flags flags, boolean enable, boolean pretty) {
    flags.options = flags.options.locations(enable);
  }

  static void mlirOpPrintingFlagsPrintGenericOpForm(Flags flags) {
    flags.options = flags.options.generic(true);
  }

  static void mlirOpPrintingFlagsUseLocalScope(Flags flags) {
    flags.options = flags.options.localScope(true);
  }

  static void mlirOpPrintingFlagsAssumeVerified(Flags flags) {
    flags.options = flags.options.verified(true);
  }

  static void mlirOpPrintingFlagsSkipRegions(Flags flags) {
    flags.options = flags.options.skipRegions(true);
  }

  static State mlirAsmStateCreateForOperation(Operation op, Flags flags) {
    return new State(op, flags);
  }

  static State mlirAsmStateCreateForValue(Value value, Flags flags) {
    return new State(
        value instanceof OpResult result ? result.owner() : value.parentBlock().parentOp(), flags);
  }

  static void mlirAsmStateDestroy(State state, Session session) {
    session.release(state);
  }

  static void mlirOperationPrint(Operation op, Callback out) {
    out.print(new FilePrinter(PrintOptions.DEFAULT).print(op)::writeTo);
  }

  static void mlirOperationPrintWithFlags(Operation op, Flags flags, Callback out) {
    out.print(new FilePrinter(flags.options).print(op)::writeTo);
  }

  static void mlirOperationPrintWithState(Operation op, Optional<State> state, Callback out) {
    out.print(
        new FilePrinter(state.map(given -> given.options).orElse(PrintOptions.DEFAULT)).print(op)
            ::writeTo);
  }

  static void mlirOperationDump(Operation op) {
    Entrance.log(new FilePrinter(PrintOptions.DEFAULT.localScope(true)).print(op) + "\n");
  }

  static void mlirBlockPrint(Block block, Callback out) {
    out.print(block.parentOp() == null ? "<<UNLINKED BLOCK>>\n" : FilePrinter.text(block));
  }

  static void mlirValuePrint(Value value, Callback out) {
    out.print(text(value));
  }

  static void mlirValueDump(Value value) {
    Entrance.log(text(value) + "\n");
  }

  private static String text(Value value) {
    return value instanceof OpResult result
        ? new FilePrinter(PrintOptions.DEFAULT).print(result.owner()).toString()
        : "<block argument> of type '"
            + value.type()
            + "' at index: "
            + ((BlockArgument) value).index();
  }

  static void mlirValuePrintAsOperand(Value value, State state, Callback out) {
    out.print(state.names.apply(value));
  }

  static Config mlirBytecodeWriterConfigCreate() {
    return new Config();
  }

  static void mlirBytecodeWriterConfigDestroy(Config config) {
    Session.GLOBAL.release(config);
  }

  static void mlirBytecodeWriterConfigDesiredEmitVersion(Config config, long version) {
    config.version = version;
  }

  static void mlirOperationWriteBytecode(Operation op, Callback out) {
    out.print(new BytecodeWriter().write(op)::writeTo);
  }

  static boolean mlirOperationWriteBytecodeWithConfig(
      Operation op, Config config, Callback out, Session session) {
    return session.succeeds(
        () -> out.print(new BytecodeWriter().version(config.version).write(op)::writeTo));
  }
}
