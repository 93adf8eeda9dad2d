package org.mlir4j.ods.tablegen;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;

/** Makes and finishes records, and keeps the names that are global. */
final class Workshop {
  final Records records = new Records();
  final Depth depth = new Depth();
  final Map<String, Object> globals = new HashMap<>();

  /** What the defm statements under way do to each record that they make, outermost first. */
  final List<Consumer<Def>> additions = new ArrayList<>();

  /** The defset statements under way. */
  final List<Consumer<Def>> collectors = new ArrayList<>();

  private final Map<List<Object>, Def> instances = new HashMap<>();
  private int anonymousCount;

  String anonymousName() {
    String name = "anonymous_" + anonymousCount++;
    return records.defs.containsKey(name) ? anonymousName() : name;
  }

  @Nullable Object global(String name) {
    Def def = records.defs.get(name);
    return def != null ? def : globals.get(name);
  }

  /** The record of a def statement. */
  void define(@Nullable String name, Place place, Template body, Scope scope) {
    Def def = new Def(name == null ? anonymousName() : name, name == null, place);
    body.applyTo(scope.inside(def), depth);
    additions.reversed().forEach(addition -> addition.accept(def));
    finish(def);
    collectors.forEach(collector -> collector.accept(def));
  }

  /** The record that a class with arguments stands for. Equal arguments give the same one. */
  Def instantiate(Template.Use use, Scope scope) {
    List<Object> key = new ArrayList<>();
    List<@Nullable Expr> known = new ArrayList<>();
    key.add(use.template());
    for (Expr argument : use.arguments()) {
      Object value = argument == null ? use.template() : argument.evaluate(scope);
      key.add(value);
      known.add(argument == null ? null : _ -> value);
    }
    Def def = instances.get(key);
    if (def == null) {
      def = new Def(anonymousName(), true, use.place());
      instances.put(key, def);
      Template.inherit(
          new Template.Use(use.template(), known, use.place()), Scope.EMPTY.inside(def), depth);
      finish(def);
    }
    return def;
  }

  private void finish(Def def) {
    Def earlier = records.defs.putIfAbsent(def.name(), def);
    if (earlier != null || globals.containsKey(def.name())) {
      MlirException error = def.places.getFirst().error("'%s' is already defined", def.name());
      throw earlier == null ? error : error.note(earlier.location(), "it is first defined here");
    }
    try {
      for (Lazy field : def.fields.values()) {
        field.get();
      }
      def.afterwards.forEach(Runnable::run);
    } catch (MlirException e) {
      throw def.isAnonymous() && !e.diagnostic().notes().isEmpty()
          ? e
          : e.note(
              def.places.getLast().location(),
              "while making " + (def.isAnonymous() ? "this record" : "'" + def.name() + "'"));
    }
  }
}
