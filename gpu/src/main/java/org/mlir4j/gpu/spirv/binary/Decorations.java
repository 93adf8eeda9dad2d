package org.mlir4j.gpu.spirv.binary;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.BuiltIn;
import org.mlir4j.gpu.spirv.attribute.BuiltInCases;
import org.mlir4j.gpu.spirv.attribute.CacheControl;
import org.mlir4j.gpu.spirv.attribute.Decoration;
import org.mlir4j.gpu.spirv.attribute.DecorationCases;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.LinkageAttributesAttr;
import org.mlir4j.gpu.spirv.attribute.LinkageType;
import org.mlir4j.gpu.spirv.attribute.LinkageTypeCases;
import org.mlir4j.gpu.spirv.attribute.LoadCacheControl;
import org.mlir4j.gpu.spirv.attribute.LoadCacheControlCases;
import org.mlir4j.gpu.spirv.attribute.StoreCacheControl;
import org.mlir4j.gpu.spirv.attribute.StoreCacheControlCases;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.trait.FunctionLike;

/** Decorations as attributes: {@code NonWritable} is {@code non_writable}. */
final class Decorations {
  private static final int MOST_CACHE_LEVELS = 64;

  private static final Map<String, Decoration> BY_ATTRIBUTE = new HashMap<>();

  static {
    for (Decoration decoration : Decoration.values()) {
      BY_ATTRIBUTE.put(attributeName(decoration), decoration);
    }
  }

  private Decorations() {}

  static String attributeName(Decoration decoration) {
    return decoration.name().toLowerCase(Locale.ROOT);
  }

  static int number(Decoration decoration) {
    return (int) DecorationCases.DEFINITION.value(decoration);
  }

  /**
   * Writes those of some attributes of an op that are decorations. A function may have others too,
   * and any op those of a dialect.
   */
  static void write(Words out, int id, Operation op, List<NamedAttribute> attributes) {
    for (NamedAttribute attribute : attributes) {
      String name = attribute.name().value();
      Decoration decoration = BY_ATTRIBUTE.get(name);
      if (decoration != null) {
        for (Attribute value :
            attribute.value() instanceof ArrayAttr several
                ? several.elements()
                : List.of(attribute.value())) {
          write(out.begin(Codes.DECORATE).add(id), decoration, value);
        }
      } else if (op.definition().propertyIndex(name) < 0
          && !name.contains(".")
          && !name.startsWith("sym_")
          && !op.has(FunctionLike.class)) {
        throw op.error("its attribute '%s' is no decoration of SPIR-V", name);
      }
    }
  }

  /** Ends an instruction with a decoration and its value. */
  static void write(Words out, Decoration decoration, @Nullable Attribute value) {
    out.add(number(decoration));
    switch (value) {
      case null -> {}
      case UnitAttr _ -> {}
      case IntegerAttr integer -> out.add((int) integer.longValue());
      case StringAttr text when decoration == Decoration.BUILT_IN ->
          out.add(
              (int) BuiltInCases.DEFINITION.value(Enumerants.named(BuiltIn.class, text.value())));
      case StringAttr text -> out.add(text);
      case LinkageAttributesAttr linkage ->
          out.add(StringAttr.get(value.context(), linkage.linkageName()))
              .add((int) LinkageTypeCases.DEFINITION.value(linkage.linkageType()));
      case CacheControl.CacheControlLoadAttr load ->
          out.add(load.level()).add((int) LoadCacheControlCases.DEFINITION.value(load.control()));
      case CacheControl.CacheControlStoreAttr store ->
          out.add(store.level())
              .add((int) StoreCacheControlCases.DEFINITION.value(store.control()));
      case DialectAttribute mode
          when Parametric.is(mode, "spirv.fastmath_mode")
              || Parametric.is(mode, "spirv.fp_rounding_mode") ->
          out.add(Enumerants.number(mode));
      default -> throw MlirException.of("%s cannot be the value of %s", value, decoration);
    }
    out.end();
  }

  /**
   * Reads the value that ends an instruction, and joins it to any that the decoration already has.
   */
  static Attribute read(Cursor in, Decoration decoration, @Nullable Attribute earlier) {
    Context context = in.context();
    Attribute value =
        switch (decoration) {
          case BUILT_IN ->
              StringAttr.get(
                  context, in.constant(BuiltInCases.DEFINITION, BuiltIn.class).toString());
          case FP_FAST_MATH_MODE -> in.enumAttribute("spirv.fastmath_mode", in.word());
          case FP_ROUNDING_MODE -> in.enumAttribute("spirv.fp_rounding_mode", in.word());
          case LINKAGE_ATTRIBUTES ->
              Spirv.linkageAttributesAttr(
                  context,
                  in.string().value(),
                  in.constant(LinkageTypeCases.DEFINITION, LinkageType.class));
          case CACHE_CONTROL_LOAD_INTEL ->
              Spirv.cacheControlLoadAttr(
                  context,
                  in.word(),
                  in.constant(LoadCacheControlCases.DEFINITION, LoadCacheControl.class));
          case CACHE_CONTROL_STORE_INTEL ->
              Spirv.cacheControlStoreAttr(
                  context,
                  in.word(),
                  in.constant(StoreCacheControlCases.DEFINITION, StoreCacheControl.class));
          case USER_SEMANTIC, USER_TYPE_GOOGLE, CLOBBER_INTEL, MEMORY_INTEL -> in.string();
          default ->
              in.hasMore() ? IntegerAttr.get(context.i32(), in.word()) : UnitAttr.get(context);
        };
    if (!(value instanceof CacheControl)) {
      return value;
    }
    Set<Attribute> all =
        new LinkedHashSet<>(earlier instanceof ArrayAttr several ? several.elements() : List.of());
    if (all.add(value) && all.size() > MOST_CACHE_LEVELS) {
      throw MlirException.of("it controls more than %s levels of cache", MOST_CACHE_LEVELS);
    }
    return ArrayAttr.get(context, List.copyOf(all));
  }
}
