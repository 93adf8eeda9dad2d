package org.mlir4j.gpu.spirv.binary;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.Decoration;
import org.mlir4j.gpu.spirv.attribute.DecorationCases;
import org.mlir4j.gpu.spirv.type.SpirvStructType;
import org.mlir4j.gpu.spirv.type.SpirvStructType.Decorated;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;

/** What each id of a binary that is being read stands for, and what the binary says about it. */
final class Ids {
  /** What has no place of its own in the dialect, and is made anew before each use. */
  interface Floating {
    Value make(Builder builder);
  }

  /** The bound that every consumer of SPIR-V must accept. */
  private static final int USUAL_BOUND = 1 << 22;

  /**
   * How many parts a type or a constant may have when it is written out in full, for each word of
   * the binary.
   */
  private static final int PARTS_FOR_A_WORD = 1024;

  private final Context context;
  private final int bound;
  private final long mostParts;
  private Words locals = new Words();
  private @Nullable Object[] meanings = new Object[256];
  private final Map<Integer, long[]> sizes = new HashMap<>();
  private final Map<Integer, StringAttr> names = new HashMap<>();
  private final Map<Integer, StringAttr> symbols = new HashMap<>();
  private final Set<StringAttr> taken = new HashSet<>();
  private final Map<Integer, Map<Decoration, Attribute>> decorations = new HashMap<>();
  private final Map<Integer, List<Decorated>> memberDecorations = new HashMap<>();

  Ids(Cursor in) {
    context = in.context();
    bound = in.header(3);
    mostParts = (long) PARTS_FOR_A_WORD * in.length();
    if (bound < 0 || bound > Math.max(USUAL_BOUND, in.length())) {
      throw MlirException.of(
          "the SPIR-V binary is damaged: it claims %s ids in %s words",
          Integer.toUnsignedString(bound), in.length());
    }
  }

  @Nullable Object find(int id) {
    return id > 0 && id < meanings.length ? meanings[id] : null;
  }

  void define(int id, Object meaning) {
    if (find(id) != null) {
      throw MlirException.of("id %s is defined twice", id);
    }

    if (id <= 0 || id >= bound) {
      throw MlirException.of(
          "id %s is not from 1 to below the bound, %s", Integer.toUnsignedString(id), bound);
    }
    if (id >= meanings.length) {
      meanings = Arrays.copyOf(meanings, (int) Math.min(bound, 2L * id));
    }
    meanings[id] = meaning;
    if (meaning instanceof Value || meaning instanceof Block) {
      locals.add(id);
    }
  }

  /** Forgets the values of the function that has ended. Their ids stay taken. */
  void endFunction() {
    for (int id : locals.toArray()) {
      meanings[id] = this;
    }
    locals = new Words();
  }

  <T> T get(int id, Class<T> kind, String what) {
    Object meaning = find(id);
    if (!kind.isInstance(meaning)) {
      throw MlirException.of(
          "id %s is not %s that was defined before", Integer.toUnsignedString(id), what);
    }
    return kind.cast(meaning);
  }

  Type type(int id) {
    return get(id, Type.class, "a type");
  }

  Value value(int id, Builder builder) {
    return find(id) instanceof Floating floating
        ? floating.make(builder)
        : get(id, Value.class, "a value");
  }

  /** The type of a value, which is not made for the asking. */
  Type typeOfValue(int id) {
    return find(id) instanceof Value value
        ? value.type()
        : value(id, new Builder(context).insertAtEnd(new Region().addBlock())).type();
  }

  long mostParts() {
    return mostParts;
  }

  /**
   * Notes what an id is made of. Ids share their parts, but text does not: a few words could ask
   * for more than can be printed.
   */
  void measure(int id, int... parts) {
    long size = 1;
    long depth = 0;
    for (int part : parts) {
      long[] known = sizes.get(part);
      size += known == null ? 1 : known[0];
      depth = Math.max(depth, known == null ? 0 : known[1]);
    }
    if (size > mostParts || depth >= Nesting.LIMIT / 2) {
      throw MlirException.of("id %s is too large or too deep to be written out", id);
    }
    sizes.put(id, new long[] {size, depth + 1});
  }

  void name(int id, StringAttr name) {
    if (!name.value().isEmpty()) {
      names.put(id, name);
    }
  }

  boolean isNamed(int id) {
    return names.containsKey(id);
  }

  /** The name of a symbol, which no other has. */
  StringAttr symbol(int id, String kind) {
    return symbols.computeIfAbsent(
        id,
        _ -> {
          StringAttr name =
              names.getOrDefault(id, StringAttr.get(context, "spirv_" + kind + "_" + id));
          while (!taken.add(name)) {
            name = StringAttr.get(context, name.value() + "_" + id);
          }
          return name;
        });
  }

  /** The name of a struct as an identifier, which no other struct has. */
  String structName(int id) {
    String name =
        names.containsKey(id)
            ? requireNonNull(names.get(id)).value().replaceAll("[^\\w$.]|^(?=[^A-Za-z_])", "_")
            : "struct_" + id;
    while (SpirvStructType.identified(context, name).isDefined()
        || !taken.add(StringAttr.get(context, "!" + name))) {
      name += "_" + id;
    }
    return name;
  }

  void readDecoration(Cursor in) {
    Map<Decoration, Attribute> all =
        decorations.computeIfAbsent(in.word(), _ -> new LinkedHashMap<>());
    Decoration decoration = in.constant(DecorationCases.DEFINITION, Decoration.class);
    all.put(decoration, Decorations.read(in, decoration, all.get(decoration)));
  }

  void readMemberDecoration(Cursor in) {
    memberDecorations
        .computeIfAbsent(in.word(), _ -> new ArrayList<>())
        .add(
            new Decorated(
                in.word(),
                in.constant(DecorationCases.DEFINITION, Decoration.class),
                in.hasMore() ? IntegerAttr.get(context.i32(), in.word()) : null));
  }

  Map<Decoration, Attribute> decorations(int id) {
    return decorations.getOrDefault(id, Map.of());
  }

  List<Decorated> memberDecorations(int id) {
    return memberDecorations.getOrDefault(id, List.of());
  }

  /** Gives an op the decorations of an id as attributes. */
  void decorate(int id, Operation op) {
    if (!decorations.isEmpty()) {
      decorations(id)
          .forEach(
              (decoration, value) -> op.setAttribute(Decorations.attributeName(decoration), value));
    }
  }
}
