package org.mlir4j.ods.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.mlir4j.ir.trait.AffineScope;
import org.mlir4j.ir.trait.AlwaysSpeculatable;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.GraphRegions;
import org.mlir4j.ir.trait.Idempotent;
import org.mlir4j.ir.trait.Involution;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.NoTerminator;
import org.mlir4j.ir.trait.OptionalSymbol;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RecursivelySpeculatable;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.ir.trait.SameOperandsAndResultElementType;
import org.mlir4j.ir.trait.SameOperandsAndResultRank;
import org.mlir4j.ir.trait.SameOperandsAndResultShape;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.ir.trait.SameOperandsElementType;
import org.mlir4j.ir.trait.SameOperandsShape;
import org.mlir4j.ir.trait.SameTypeOperands;
import org.mlir4j.ir.trait.SameVariadicOperandSize;
import org.mlir4j.ir.trait.SameVariadicResultSize;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.ir.trait.SizedResultSegments;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.ods.cpp.CppReader;
import org.mlir4j.ods.gap.Gap;
import org.mlir4j.ods.tablegen.Def;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.format.Field.Arity;
import org.mlir4j.schema.format.Field.Role;

/**
 * Reads an op's traits: those that have a counterpart, effects, rules about types, and predicates.
 */
final class TraitReader {
  private static final Map<String, Class<? extends Trait>> COUNTERPARTS =
      new HashMap<>(
          Map.ofEntries(
              Map.entry("IsCommutative", Commutative.class),
              Map.entry("IsIdempotent", Idempotent.class),
              Map.entry("IsInvolution", Involution.class),
              Map.entry("IsTerminator", Terminator.class),
              Map.entry("IsIsolatedFromAbove", IsolatedFromAbove.class),
              Map.entry("HasRecursiveMemoryEffects", RecursiveEffects.class),
              Map.entry("AlwaysSpeculatableImplTrait", AlwaysSpeculatable.class),
              Map.entry("RecursivelySpeculatableImplTrait", RecursivelySpeculatable.class),
              Map.entry("SymbolTable", SymbolScope.class),
              Map.entry("HasOnlyGraphRegion", GraphRegions.class),
              Map.entry("CastOpInterface", Cast.class),
              Map.entry("AttrSizedOperandSegments", SizedOperandSegments.class),
              Map.entry("AttrSizedResultSegments", SizedResultSegments.class)));

  static {
    for (Class<? extends Trait> trait :
        List.of(
            AffineScope.class,
            AutomaticAllocationScope.class,
            ConstantLike.class,
            Elementwise.class,
            NoRegionArguments.class,
            ReturnLike.class,
            SingleBlock.class,
            NoTerminator.class,
            SameTypeOperands.class,
            SameOperandsAndResultType.class,
            SameOperandsShape.class,
            SameOperandsAndResultShape.class,
            SameOperandsElementType.class,
            SameOperandsAndResultElementType.class,
            SameOperandsAndResultRank.class,
            SameVariadicOperandSize.class,
            SameVariadicResultSize.class)) {
      COUNTERPARTS.put(trait.getSimpleName(), trait);
    }
  }

  /** These check nothing. */
  private static final Set<String> MARKERS =
      Set.of(
          "Scalarizable",
          "Vectorizable",
          "Tensorizable",
          "MemRefsNormalizable",
          "InferTypeOpAdaptor",
          "InferShapedTypeOpAdaptor",
          "HasDefaultDLTIDataLayout");

  private final ModelReader reader;
  private final OpModel op;
  private final Set<Def> seen = new HashSet<>();
  private boolean statesEffects;
  private boolean computesEffects;

  TraitReader(ModelReader reader, OpModel op) {
    this.reader = reader;
    this.op = op;
  }

  void read() {
    read(op.def.defs("traits"));
    if (computesEffects) {
      op.effects.clear();
      op.members.forEach(member -> member.effects.clear());
    } else if (statesEffects
        && op.effects.isEmpty()
        && op.members.stream().allMatch(member -> member.effects.isEmpty())) {
      op.traits.add(NoMemoryEffect.class);
    }
    if (op.traits.containsAll(List.of(NoMemoryEffect.class, AlwaysSpeculatable.class))) {
      op.traits.removeAll(List.of(NoMemoryEffect.class, AlwaysSpeculatable.class));
      op.traits.add(Pure.class);
    }
    if (!op.traits.contains(Pure.class)) {
      op.traits.remove(ConstantLike.class);
    }
    if (count(Role.OPERAND) == 0) {
      op.traits.removeAll(List.of(Idempotent.class, Involution.class));
    }
    // Several fields that vary record their sizes unasked.
    if (varying(Role.OPERAND) > 1) {
      op.traits.remove(SizedOperandSegments.class);
    }
    if (varying(Role.RESULT) > 1) {
      op.traits.remove(SizedResultSegments.class);
    }
  }

  private long count(Role role) {
    return op.members.stream().filter(member -> member.field.role() == role).count();
  }

  private long varying(Role role) {
    return op.members.stream()
        .filter(member -> member.field.role() == role && member.field.arity() != Arity.ONE)
        .count();
  }

  private void read(List<Def> traits) {
    for (Def def : traits) {
      if (!seen.add(def)) {
        continue;
      }
      if (def.isA("TraitList")) {
        read(def.defs("traits"));
      } else if (def.isA("PredTrait")) {
        op.traitNames.add(ConstraintReader.nameOf(def));
        new OpRules(reader, op).read(def);
      } else if (def.has("effects")) {
        statesEffects |= addEffects(def.defs("effects"), op.effects);
      } else if (def.has("cppInterfaceName")) {
        readInterface(def.string("cppInterfaceName"));
        if (def.has("baseInterfaces")) {
          read(def.defs("baseInterfaces"));
        }
      } else if (def.has("trait")) {
        readNative(def, CppReader.plainName(def.string("trait")).replaceFirst("^OpTrait::", ""));
      }
    }
  }

  /** Adds those that are on memory, and returns whether that is all of them. */
  static boolean addEffects(List<Def> decorators, Collection<Effect> into) {
    boolean all = true;
    for (Def def : decorators) {
      String name = def.text("effect");
      Effect effect =
          Arrays.stream(Effect.values())
              .filter(each -> name.toUpperCase(Locale.ROOT).endsWith("MEMORYEFFECTS::" + each))
              .findFirst()
              .orElse(null);
      if (effect == null) {
        all = false;
      } else if (!into.contains(effect)) {
        into.add(effect);
      }
    }
    return all;
  }

  private void readInterface(String name) {
    op.traitNames.add(name);
    switch (name) {
      case "InferTypeOpInterface" -> op.infersInCpp = true;
      case "MemoryEffectOpInterface" ->
          computesEffects |=
              seen.stream()
                  .anyMatch(def ->
                      def.isA("DeclareInterfaceMethods")
                          && def.text("cppInterfaceName").equals(name));
      case "SymbolOpInterface" -> {
        Member symbol = Member.find(op.members, "sym_name");
        op.traits.add(
            symbol != null && symbol.field.arity() == Arity.ONE
                ? Symbol.class
                : OptionalSymbol.class);
      }
      case "FunctionOpInterface" -> {
        Member type = Member.find(op.members, "function_type");
        if (type != null
            && type.field.arity() == Arity.ONE
            && type.constraint.test().java().contains("instanceof FunctionType")
            && count(Role.REGION) == 1) {
          op.traits.add(FunctionLike.class);
        }
      }
      default -> {
        if (COUNTERPARTS.containsKey(name)) {
          op.traits.add(COUNTERPARTS.get(name));
        }
      }
    }
  }

  private void readNative(Def def, String text) {
    int open = text.indexOf('<');
    String name = open < 0 ? text : text.substring(0, open);
    op.traitNames.add(open < 0 ? ConstraintReader.nameOf(def) : text.replace("::Impl", ""));
    if (COUNTERPARTS.containsKey(name)) {
      op.traits.add(COUNTERPARTS.get(name));
    } else if (name.equals("FirstAttrDerivedResultType")) {
      new OpRules(reader, op).resultFromFirstAttribute();
    } else if (open > 0
        && text.contains(">")
        && (name.equals("HasParent") || name.equals("SingleBlockImplicitTerminator"))) {
      List<String> ops = new ArrayList<>();
      for (String className : text.substring(open + 1, text.lastIndexOf('>')).split(",", -1)) {
        String found = reader.opName(className, op.def.text("cppNamespace"));
        if (found == null) {
          reader.gap(Gap.Kind.TRAIT, name + "<" + className + ">", op.name);
          return;
        }
        ops.add(found);
      }
      if (name.equals("HasParent")) {
        op.parents.addAll(ops);
      } else {
        op.implicitTerminator = ops.getFirst();
      }
    } else if (!MARKERS.contains(name)) {
      reader.gap(Gap.Kind.TRAIT, name, op.name);
    }
  }
}
