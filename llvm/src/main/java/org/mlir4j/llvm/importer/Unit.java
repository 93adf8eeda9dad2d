package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.dlti.DataLayoutSpecAttr;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.Chunk;
import org.mlir4j.llvm.attribute.ComdatKind;
import org.mlir4j.llvm.intrinsic.IntrinsicOp;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.layout.LayoutString;
import org.mlir4j.llvm.type.StructType;

/** What a file defines at its top level. Once that is read it is sealed, and threads share it. */
final class Unit {
  final Context context;
  final Chunk chunk;
  final SourceFile source;
  final Losses losses = new Losses();
  final OpDefinition branch;
  final OpDefinition conditionalBranch;

  /** In the order of their definitions. */
  final List<Global> globals = new ArrayList<>();

  final Map<String, Comdat> comdats = new LinkedHashMap<>();
  final Map<String, List<MetadataNode>> namedMetadata = new LinkedHashMap<>();
  final List<StringAttr> assembly = new ArrayList<>();
  final Table<Global> symbols = new Table<>('@', Global::new);
  final Table<MetadataNode> nodes = new Table<>('!', name -> new MetadataNode());
  final Table<AttributeSet> groups = new Table<>('#', name -> new AttributeSet());
  final Table<Type> types = new Table<>('%', this::newStruct);
  String triple = "";
  volatile boolean takesBlockAddresses;
  DataLayout layout;
  DataLayoutSpecAttr layoutSpec;
  private final Map<String, Optional<IntrinsicOp>> intrinsics = new ConcurrentHashMap<>();
  private final Set<StructType> structs = new HashSet<>();
  private int renamedStructs;
  private boolean sealed;

  /** A group of globals that a linker keeps or drops together. */
  record Comdat(StringAttr name, ComdatKind kind) {}

  Unit(Context context, Chunk chunk) {
    this.context = context;
    this.chunk = chunk;
    source = chunk.source();
    branch = context.catalog().op("llvm.br");
    conditionalBranch = context.catalog().op("llvm.cond_br");
    layoutSpec = LayoutString.parse(context, "").spec();
    layout = DataLayout.of(layoutSpec);
  }

  /** Things of one kind by name, which may be used before they are defined. */
  final class Table<T> {
    private final char sigil;
    private final Function<Word, T> blank;
    private final Map<Object, T> entries = new HashMap<>();
    private final Map<Object, Integer> awaited = new LinkedHashMap<>();

    Table(char sigil, Function<Word, T> blank) {
      this.sigil = sigil;
      this.blank = blank;
    }

    @Nullable T find(Word name) {
      return entries.get(name.key());
    }

    T use(Word name, int offset) {
      T entry = find(name);
      if (entry == null) {
        if (sealed) {
          throw undefined(name, offset);
        }
        entry = blank.apply(name);
        entries.put(name.key(), entry);
        awaited.put(name.key(), offset);
      }
      return entry;
    }

    T define(Word name, int offset) {
      T entry = use(name, offset);
      if (awaited.remove(name.key()) == null) {
        throw error(offset, "'%s%s' is defined twice", sigil, name);
      }
      return entry;
    }

    /** Defines a name as something that exists already. */
    void alias(Word name, T entry, int offset) {
      if (entries.putIfAbsent(name.key(), entry) != null) {
        throw error(offset, "'%s%s' is used or defined before this definition", sigil, name);
      }
    }

    private MlirException undefined(Object name, int offset) {
      return error(offset, "'%s%s' is not defined", sigil, name);
    }

    private void requireDefined() {
      awaited.forEach((name, offset) -> {
        throw undefined(name, offset);
      });
    }
  }

  /** A struct with the name, or with a number after it if the context knows another by it. */
  private Type newStruct(Word name) {
    String stem = name.number >= 0 ? "" : name.toAttr(context).value();
    StructType type = StructType.identified(context, stem);
    while (type.isDefined() || !structs.add(type)) {
      type = StructType.identified(context, stem + "." + ++renamedStructs);
    }
    return type;
  }

  /** Ends the top level, or throws if it uses something that it does not define. */
  void seal() {
    types.requireDefined();
    symbols.requireDefined();
    nodes.requireDefined();
    sealed = true;
  }

  Location locate(int offset) {
    return FileLocation.at(context, source, offset);
  }

  MlirException error(int offset, String format, @Nullable Object... arguments) {
    return MlirException.at(locate(offset), format, arguments);
  }

  /** The state of an op of the llvm dialect. */
  OpState state(String name, Location location) {
    return new OpState(context.catalog().op("llvm." + name), location);
  }

  /** The parameters of an attribute of the llvm dialect. */
  Parameters attribute(String name) {
    return new Parameters(context.attributeDefinition("llvm." + name));
  }

  boolean namesType(Word name) {
    if (name.namesType == null) {
      name.namesType = types.find(name) != null;
    }
    return name.namesType;
  }

  boolean isSealed() {
    return sealed;
  }

  boolean declares(Global global) {
    return symbols.find(global.name) != null;
  }

  /** The {@link IntrinsicOp#prototype} of an intrinsic. */
  @Nullable IntrinsicOp intrinsic(String name) {
    Optional<IntrinsicOp> known = intrinsics.get(name);
    if (known == null) {
      known = Optional.ofNullable(IntrinsicOp.prototype(context, name));
      intrinsics.put(name, known);
    }
    return known.orElse(null);
  }
}
