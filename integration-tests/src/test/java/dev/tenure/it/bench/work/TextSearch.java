package dev.tenure.it.bench.work;

import java.io.IOException;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.QueryBuilder;

/** Runs word and phrase queries on a Lucene index in memory, and fetches the best hits. */
final class TextSearch implements Operation {
  private static final String FIELD = "text";

  private final Analyzer analyzer = new StandardAnalyzer();
  private final QueryBuilder queries = new QueryBuilder(analyzer);
  private final IndexSearcher searcher;

  TextSearch() throws IOException {
    Directory directory = new ByteBuffersDirectory();
    try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(analyzer))) {
      for (Order order : Order.generate(10_000, 30)) {
        Document document = new Document();
        document.add(new TextField(FIELD, order.text(), Field.Store.YES));
        writer.addDocument(document);
      }
    }
    searcher = new IndexSearcher(DirectoryReader.open(directory));
  }

  @Override
  public long run() throws IOException {
    long sum = 0;
    for (int rank = 10; rank < 15; rank++) {
      String words = "w" + rank + " w" + rank * 3;
      sum += search(queries.createBooleanQuery(FIELD, words));
      sum += search(queries.createPhraseQuery(FIELD, words));
    }
    return sum;
  }

  private long search(Query query) throws IOException {
    ScoreDoc[] hits = searcher.search(query, 10).scoreDocs;
    return hits.length == 0 ? 0 : searcher.storedFields().document(hits[0].doc).get(FIELD).length();
  }
}
