import java.util.*;

public class Acts {
    static int depth(int left) {
        return left == 0 ? 0 : depth(left - 1) + 1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String act = in.next();
        int n = in.nextInt();
        if (act.equals("recurse")) System.out.println(depth(n));
        if (act.equals("hog")) for (List<int[]> all = new ArrayList<>();;) all.add(new int[100000]);
        if (act.equals("churn")) for (int i = 0; i < n; i++) args = new String[100000];
        if (act.equals("throw")) throw new IllegalStateException("oops");
    }
}
