package org.mlir4j.ods.tablegen;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class or a multiclass. */
final class Template {
  /** One without a default must be given. */
  record Parameter(Variable variable, FieldType type, @Nullable Expr byDefault, Place place) {}

  /** A template with an argument, or null, for each parameter. */
  record Use(Template template, List<@Nullable Expr> arguments, Place place) {
    /** The scope of the template's body. The name may be {@link Lazy}. */
    Scope bind(Scope caller, @Nullable Def self, Object name, Depth depth) {
      Scope scope = new Scope(self, Variable.NAME, name, template.outer);
      for (int i = 0; i < arguments.size(); i++) {
        Parameter parameter = template.parameters.get(i);
        Expr given = arguments.get(i);
        scope =
            scope.with(
                parameter.variable,
                given != null
                    ? new Lazy(parameter.variable.name, parameter.type, place, given, caller, depth)
                    : new Lazy(
                        parameter.variable.name,
                        parameter.type,
                        parameter.place,
                        requireNonNull(parameter.byDefault),
                        scope,
                        depth));
      }
      return scope;
    }
  }

  final String name;
  final List<Parameter> parameters = new ArrayList<>();
  final List<Use> parents = new ArrayList<>();

  /** What a class does to a record, or what a multiclass defines. */
  final List<Statement> body = new ArrayList<>();

  /** The fields that the body declares. */
  final Set<String> fields = new HashSet<>();

  /** The variables around its definition. */
  Scope outer = Scope.EMPTY;

  /** Whether it was declared ahead of its definition, so that others may already derive from it. */
  boolean isAnnounced;

  Template(String name) {
    this.name = name;
  }

  boolean hasField(String field) {
    boolean has = fields.contains(field);
    for (int i = 0; !has && i < parents.size(); i++) {
      has = parents.get(i).template.hasField(field);
    }
    return has;
  }

  /** Gives the scope's record the fields of the parents, and then its own. */
  void applyTo(Scope scope, Depth depth) {
    for (int i = 0; i < parents.size(); i++) {
      inherit(parents.get(i), scope, depth);
    }
    Statement.runAll(body, scope);
  }

  static void inherit(Use parent, Scope scope, Depth depth) {
    Def def = scope.def();
    depth.enter(parent.place);
    parent.template.applyTo(parent.bind(scope, def, def.name(), depth), depth);
    depth.leave();
    def.classes.add(parent.template);
  }
}
