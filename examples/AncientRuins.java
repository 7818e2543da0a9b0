// Ancient Ruin Exploration, with one rule misread.
// Try: gridlab check ancient-ruins examples/AncientRuins.java
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class AncientRuins {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int turns = in.nextInt();
        in.nextInt();
        int[] board = new int[25];
        for (int cell = 0; cell < 25; cell++) board[cell] = in.nextInt();

        for (int turn = 0; turn < turns; turn++) {
            board = bestRotation(board);
            if (board == null) break;
            int value = 0;
            for (List<Integer> holes = relics(board); !holes.isEmpty(); holes = relics(board)) {
                for (int hole : holes) board[hole] = in.nextInt();
                value += holes.size();
            }
            System.out.print(value + " ");
        }
    }

    /** The board after the best rotation, or null if none makes a relic. */
    static int[] bestRotation(int[] board) {
        int[] best = null;
        int bestValue = 0;
        for (int quarters = 1; quarters <= 3; quarters++) {
            for (int centre = 0; centre < 9; centre++) {
                int row = 1 + centre / 3, col = 1 + centre % 3;
                int[] turned = board;
                for (int i = 0; i < quarters; i++) turned = rotated(turned, row, col);
                int value = relics(turned).size();
                if (value > bestValue) {
                    best = turned;
                    bestValue = value;
                }
            }
        }
        return best;
    }

    static int[] rotated(int[] board, int row, int col) {
        int[] turned = board.clone();
        for (int r = -1; r <= 1; r++) {
            for (int c = -1; c <= 1; c++) {
                turned[(row + c) * 5 + col - r] = board[(row + r) * 5 + col + c];
            }
        }
        return turned;
    }

    /** The cells of all relics, in the order of refilling. */
    static List<Integer> relics(int[] board) {
        List<Integer> cells = new ArrayList<>();
        for (int col = 0; col < 5; col++) {
            for (int row = 4; row >= 0; row--) {
                int size = flood(board, new boolean[25], row, col, board[row * 5 + col]);
                if (size >= 3) cells.add(row * 5 + col);
            }
        }
        return cells;
    }

    static int flood(int[] board, boolean[] seen, int row, int col, int piece) {
        if (row < 0 || row > 4 || col < 0 || col > 4) return 0;
        if (seen[row * 5 + col] || board[row * 5 + col] != piece) return 0;
        seen[row * 5 + col] = true;
        return 1 + flood(board, seen, row - 1, col, piece) + flood(board, seen, row + 1, col, piece)
                + flood(board, seen, row, col - 1, piece) + flood(board, seen, row, col + 1, piece);
    }
}
