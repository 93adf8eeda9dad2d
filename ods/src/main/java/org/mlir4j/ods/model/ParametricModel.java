package org.mlir4j.ods.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ods.tablegen.Def;

/** A type or an attribute of a dialect. */
public final class ParametricModel {
  /** The directive that stands for a parser and a printer that were supplied in Java. */
  public static final String OWN_SYNTAX = "OwnSyntax";

  /** The full name. */
  public final String name;

  /** Whether it is a type. */
  public final boolean isType;

  /** The C++ class, without its namespace. */
  public final String className;

  /** What it says of itself. */
  public final Prose prose;

  /** The parameters. */
  public final List<Member> members = new ArrayList<>();

  /** What follows the name. */
  public String format = "";

  /** Whether its syntax is not known, so that its one parameter is its text. */
  public boolean isVerbatim;

  /** The parameter that is an attribute's own type. */
  public @Nullable Member selfType;

  final Def def;

  ParametricModel(Def def, String dialect) {
    this.def = def;
    name = dialect + "." + def.string("mnemonic");
    isType = def.isA("TypeDef");
    className = def.string("cppClassName");
    prose = Prose.of(def);
  }

  /** The name with its {@code !} or {@code #}. */
  public String spelling() {
    return (isType ? "!" : "#") + name;
  }

  /** The names of the directives that the format uses. */
  public Set<String> directives() {
    return Formats.directives(format);
  }

  /** The enum, if that is all that this attribute holds. */
  public @Nullable EnumModel enumeration() {
    return !isType
            && members.size() == 1
            && members.getFirst().storage instanceof Storage.Enumerated(EnumModel held)
        ? held
        : null;
  }
}
