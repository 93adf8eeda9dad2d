package org.mlir4j.jvm;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.GlobalOp;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.jvm.emit.Compilation;
import org.mlir4j.jvm.emit.Host;
import org.mlir4j.jvm.emit.OpTable;
import org.mlir4j.jvm.prepare.Preparation;
import org.mlir4j.linalg.schedule.Machine;

/**
 * The translations of one module. The usual one takes it that the memrefs from Java are arrays and
 * do not overlap; others are made when a call needs them.
 */
final class Builds {
  /** Without vector registers, short vectors still make good scalar code. */
  private static final int SCALAR_BITS = 128;

  /**
   * What a translation is for.
   *
   * @param segments the arguments of {@code function} that are segments
   */
  record Variant(
      boolean scheduled, IntSupplier registerBits, String function, List<Integer> segments) {
    Variant(boolean scheduled, IntSupplier registerBits) {
      this(scheduled, registerBits, "", List.of());
    }

    /** The one that is right even if arguments overlap. */
    Variant careful() {
      return new Variant(false, registerBits, function, segments);
    }

    Variant withSegments(String name, List<Integer> positions) {
      return positions.isEmpty() ? this : new Variant(scheduled, registerBits, name, positions);
    }
  }

  /** A lowered module and its code. */
  record Build(ModuleOp module, SymbolTable symbols, Compilation compilation) {
    FunctionLike function(String name) {
      return requireNonNull(symbols.lookUp(name)).as(FunctionLike.class);
    }
  }

  private final ModuleOp source;
  private final Host host;
  private final Map<String, FunctionType> entries = new LinkedHashMap<>();
  private final boolean takesMemory;

  /** Whether Java may get hold of a global, and pass it back. */
  private final boolean lendsGlobals;

  /** The native globals and function pointers of llvm ops can exist only once. */
  private final boolean single;

  private final Map<Variant, Build> builds = new HashMap<>();

  /** The original is left as it is. Java calls only the entry, if one is named. */
  Builds(ModuleOp original, Host host, @Nullable String entry) {
    original.verify();
    this.host = host;
    source = (ModuleOp) original.deepCopy();
    for (Operation op : source.body()) {
      FunctionLike function = op.tryAs(FunctionLike.class);
      if (function != null
          && !function.isDeclaration()
          && (entry != null
              ? function.symbolName().value().equals(entry)
              : isPublic(function) || !hasTensors(function))) {
        entries.put(function.symbolName().value(), function.signature());
        protectTensors(function);
      }
    }
    takesMemory =
        entries.values().stream()
            .flatMap(type -> type.inputs().stream())
            .anyMatch(ShapedType.class::isInstance);
    lendsGlobals =
        entries.values().stream()
                .flatMap(type -> type.results().stream())
                .anyMatch(BaseMemRefType.class::isInstance)
            && source.findAll(GlobalOp.class).stream().anyMatch(global -> !global.constant());
    single = Preparation.usesLlvm(source);
  }

  static boolean isPublic(FunctionLike function) {
    return function.op().as(Symbol.class).visibility() == Symbol.Visibility.PUBLIC;
  }

  private static boolean hasTensors(FunctionLike function) {
    return Stream.concat(
            function.signature().inputs().stream(), function.signature().results().stream())
        .anyMatch(TensorType.class::isInstance);
  }

  /** A tensor is a value, so the array that Java passes for it stays as it is. */
  private static void protectTensors(FunctionLike function) {
    List<Type> types = function.signature().inputs();
    if (types.stream().anyMatch(TensorType.class::isInstance)) {
      String writable = "bufferization.writable";
      List<DictionaryAttr> attributes = function.argumentAttributes();
      function.setArgumentAttributes(
          IntStream.range(0, types.size())
              .mapToObj(i ->
                  types.get(i) instanceof TensorType && attributes.get(i).get(writable) == null
                      ? attributes
                          .get(i)
                          .with(writable, IntegerAttr.ofBool(function.op().context(), false))
                      : attributes.get(i))
              .toList());
    }
  }

  Host host() {
    return host;
  }

  /** The functions that Java may call, with their types as they were written. */
  Map<String, FunctionType> entries() {
    return entries;
  }

  /** Whether a variant is right even if arguments overlap. */
  boolean isCareful(Variant variant) {
    return single || !variant.scheduled;
  }

  /** The translation for a variant. Its routines are only written when they are asked for. */
  Build of(Variant variant) {
    return single && !builds.isEmpty()
        ? builds.values().iterator().next()
        : builds.computeIfAbsent(variant, this::translate);
  }

  private Build translate(Variant variant) {
    ModuleOp module = single ? source : (ModuleOp) source.deepCopy();
    OpTable table = OpTable.create();
    Preparation.run(
        module,
        table,
        variant.scheduled
            ? new Machine(
                () -> Math.max(SCALAR_BITS, variant.registerBits.getAsInt()),
                true,
                !takesMemory || !(single || lendsGlobals),
                true)
            : null,
        host.link());
    SymbolTable symbols = new SymbolTable(module);
    List<BlockArgument> segments =
        variant.segments.stream()
            .map(i ->
                requireNonNull(symbols.lookUp(variant.function)).regionAt(0).entry().argument(i))
            .toList();
    return new Build(
        module, symbols, new Compilation(module, table, host, variant.registerBits, segments));
  }
}
