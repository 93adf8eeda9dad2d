package org.mlir4j.ods.model;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.ods.cpp.Term;
import org.mlir4j.ods.tablegen.Def;
import org.mlir4j.schema.Effect;

/** An op. */
public final class OpModel {
  /**
   * In the Java of a {@link Check}, this stands before and after the name of an operand or a
   * result, in place of its accessor.
   */
  public static final String FIELD_MARK = "\1";

  /** The full name. */
  public final String name;

  /** The C++ class, without its namespace. */
  public final String className;

  /** What it says of itself. */
  public final Prose prose;

  /** Its fields. */
  public final List<Member> members = new ArrayList<>();

  /** The traits that have a meaning here. */
  public final Set<Class<? extends Trait>> traits = new LinkedHashSet<>();

  /** The names of all its traits and interfaces, as its author knows them. */
  public final Set<String> traitNames = new TreeSet<>();

  /** Its effects on memory that no operand or result stands for. */
  public final Set<Effect> effects = EnumSet.noneOf(Effect.class);

  /** The ops that may hold it; any if empty. */
  public final List<String> parents = new ArrayList<>(0);

  /** The rules that no field or trait states. */
  public final List<Check> checks = new ArrayList<>(0);

  /** The op that ends each block, or empty. */
  public String implicitTerminator = "";

  /** The dialect whose prefix is left out inside it, or empty. */
  public String defaultDialect = "";

  /** The format as its author wrote it, or empty. */
  public String writtenFormat = "";

  /** The format, if it can be used. */
  public @Nullable String format;

  /** The names of the directives that the format uses. */
  public final Set<String> directives = new LinkedHashSet<>(0);

  final Def def;
  final Map<String, Integer> javaVariables = new HashMap<>(0);
  boolean infersInCpp;

  /** A rule about a whole op, which applies where none of some optional fields is absent. */
  public record Check(String summary, Term test, List<Member> optionals) {}

  OpModel(Def def, String dialect) {
    this.def = def;
    name = dialect + "." + def.string("opName");
    int underscore = def.name().indexOf('_');
    className = underscore > 0 ? def.name().substring(underscore + 1) : def.name();
    prose = Prose.of(def);
  }
}
