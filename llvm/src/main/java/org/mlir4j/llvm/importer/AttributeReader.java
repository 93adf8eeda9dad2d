package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.attribute.UnwindTableKind;
import org.mlir4j.llvm.spelling.AttributeWords;

/** Reads the attributes of functions and parameters. */
final class AttributeReader {
  /** The keywords that a function can have, in the order in which LLVM lists them. */
  static final List<String> OF_FUNCTIONS = ofFunctions();

  private static final Set<String> ON_FUNCTIONS = Set.copyOf(OF_FUNCTIONS);
  private static final Set<String> KEPT_ON_PARAMETERS = Set.copyOf(AttributeWords.OF_PARAMETERS);
  private static final Set<String> LOST_ON_PARAMETERS =
      Set.of(
          """
          captures dead_on_return dead_on_unwind immarg initializes noext nofpclass swiftasync \
          swifterror swiftself writable\
          """
              .split(" "));

  private final Lexer in;
  private final Unit unit;
  private final Context context;
  private final TypeReader types;

  AttributeReader(Lexer in, Unit unit, TypeReader types) {
    this.in = in;
    this.unit = unit;
    this.types = types;
    context = unit.context;
  }

  private static List<String> ofFunctions() {
    List<String> all = new ArrayList<>(AttributeWords.PLAIN);
    Collections.addAll(
        all, "argmemonly", "inaccessiblememonly", "inaccessiblemem_or_argmemonly", "preallocated");
    all.addAll(AttributeWords.NUMERIC);
    return List.copyOf(all);
  }

  /** The attributes of a parameter or a result, as the dialect has them. */
  DictionaryAttr ofParameter() {
    List<NamedAttribute> kept = null;
    while (in.peek() >= 'a' || in.peek() == '"') {
      int start = in.offset();
      if (in.peek() == '"') {
        string(new AttributeSet());
        unit.losses.add("string attributes of parameters");
        continue;
      }
      String name = in.atWord() ? in.word("an attribute").text : "";
      if (name.equals("captures") && capturesNothing()) {
        name = "nocapture";
      }
      if (KEPT_ON_PARAMETERS.contains(name)) {
        kept = kept != null ? kept : new ArrayList<>();
        String key = "llvm." + name;
        kept.removeIf(entry -> entry.name().value().equals(key));
        kept.add(NamedAttribute.of(key, (Attribute) value(name)));
      } else if (LOST_ON_PARAMETERS.contains(name)) {
        if (in.peek() == '(') {
          in.skipBrackets('(', ')');
        }
        if (!name.equals("immarg")) {
          unit.losses.add("'" + name + "' on parameters");
        }
      } else {
        in.moveTo(start);
        break;
      }
    }
    return kept == null ? context.emptyDictionary() : DictionaryAttr.get(context, kept);
  }

  private boolean capturesNothing() {
    int start = in.offset();
    if (in.accept('(') && in.accept("none") && in.accept(')')) {
      return true;
    }
    in.moveTo(start);
    return false;
  }

  /** Adds the attributes of a function that come next to a set. */
  AttributeSet ofFunction(AttributeSet set) {
    while (true) {
      int start = in.offset();
      if (in.peek() == '#' && Lexer.isDigit(in.peekSecond())) {
        group(set);
        continue;
      }
      if (in.peek() == '"' && string(set)) {
        continue;
      }
      String name = in.atWord() ? in.word("an attribute").text : "";
      if (in.peek() == ':' || !(ON_FUNCTIONS.contains(name) || name.equals("align"))) {
        in.moveTo(start);
        return set;
      }
      set.keywords.put(name, value(name));
    }
  }

  /** LLVM takes a group that is not defined for an empty one. */
  private void group(AttributeSet set) {
    int start = in.offset();
    Word name = in.name('#');
    if (!unit.isSealed() || unit.groups.find(name) != null) {
      set.groups.add(unit.groups.use(name, start));
    }
  }

  /** False if the string is the label of a block. */
  private boolean string(AttributeSet set) {
    StringAttr key = in.stringAttr();
    if (in.peek() == ':') {
      return false;
    }
    set.strings.put(key, in.accept('=') ? in.stringAttr() : StringAttr.get(context, ""));
    return true;
  }

  private Object value(String name) {
    if (name.startsWith("align") && in.peek() != '(') {
      in.accept('=');
      return IntegerAttr.get(context.i64(), in.alignment());
    }
    if (!in.accept('(')) {
      return name.equals("uwtable") ? UnwindTableKind.ASYNC : UnitAttr.get(context);
    }
    Object value =
        switch (name) {
          case "align", "alignstack" -> IntegerAttr.get(context.i64(), in.alignment());
          case "dereferenceable", "dereferenceable_or_null" ->
              IntegerAttr.get(context.i64(), in.integer());
          case "byref", "byval", "elementtype", "inalloca", "preallocated", "sret" ->
              TypeAttr.get(types.type());
          case "range" -> range();
          case "uwtable" ->
              in.word("'sync' or 'async'").text.equals("sync")
                  ? UnwindTableKind.SYNC
                  : UnwindTableKind.ASYNC;
          case "allocsize" ->
              IntegerAttr.get(
                  context.i64(),
                  in.integer() << 32 | (in.accept(',') ? in.integer() : 0xffffffffL));
          case "allockind" -> allocationKind();
          case "vscale_range" -> scales();
          case "memory" -> MemoryAccess.read(in);
          default -> throw in.error("'%s' takes no arguments", name);
        };
    in.expect(')');
    return value;
  }

  private Attribute range() {
    Type type = types.type();
    if (!(type instanceof IntegerType)) {
      throw in.error("a range is of integers, not of %s", type);
    }
    Parameters range = unit.attribute("constant_range").set("lower", NumberReader.read(in, type));
    in.expect(',');
    return range.set("upper", NumberReader.read(in, type)).build();
  }

  private Attribute allocationKind() {
    int start = in.offset();
    long bits = 0;
    for (String kind : in.stringAttr().value().split(",", -1)) {
      if (!AttributeWords.ALLOCATION_KINDS.contains(kind)) {
        throw in.errorAt(start, "'%s' is not a kind of allocation", kind);
      }
      bits |= 1L << AttributeWords.ALLOCATION_KINDS.indexOf(kind);
    }
    return IntegerAttr.get(context.i64(), bits);
  }

  private Attribute scales() {
    Attribute least = IntegerAttr.get(context.i32(), in.integer());
    return unit.attribute("vscale_range")
        .set("minRange", least)
        .set("maxRange", in.accept(',') ? IntegerAttr.get(context.i32(), in.integer()) : least)
        .build();
  }
}
