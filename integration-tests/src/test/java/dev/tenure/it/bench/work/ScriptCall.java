package dev.tenure.it.bench.work;

import org.mozilla.javascript.Context;
import org.mozilla.javascript.Function;
import org.mozilla.javascript.Scriptable;

/** Calls a JavaScript function that Rhino has compiled to classes of its own. */
final class ScriptCall implements Operation {
  private static final String SOURCE =
      """
      function () {
        var items = [];
        for (var i = 0; i < 500; i++) {
          items.push({id: i, name: 'item' + i % 37, price: i * 7919 % 1000 / 10});
        }
        var totals = {};
        items
          .filter(function (item) { return item.price > 10; })
          .sort(function (a, b) { return a.price - b.price; })
          .forEach(function (item) { totals[item.name] = (totals[item.name] || 0) + item.price; });
        return JSON.stringify(totals).replace(/item/g, '').length;
      }
      """;

  private final Context context = Context.enter();
  private final Scriptable scope = context.initStandardObjects();
  private final Function function = context.compileFunction(scope, SOURCE, "totals.js", 1, null);

  @Override
  public long run() {
    return (long) Context.toNumber(function.call(context, scope, scope, new Object[0]));
  }
}
